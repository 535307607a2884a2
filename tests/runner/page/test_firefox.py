"""The README's example, unchanged, in real Firefox."""

from rigs import firefox, pygame_page

GOLD = (255, 215, 0)


def test_firefox_plays_the_readme_s_example_and_opens_its_menu(
    request, tmp_path, pygame_pyodide_dir
):
    game = pygame_page.write_readme_game(tmp_path)
    with firefox.visit(request, game, pygame_pyodide_dir) as player:

        def hero_is_shown():
            return GOLD in {color for _, color in player.screenshot().getcolors(2**24)}

        firefox.wait_for(hero_is_shown, "the hero is on the screen")
        player.xdotool("keydown d")
        player.until("hero.x > 340")
        player.xdotool("keyup d key space")
        player.until("hero.y == 140 and not frame.held('move')")
        player.xdotool("key Escape")
        player.until("frame.paused")
        firefox.wait_for(lambda: not hero_is_shown(), "the menu dims the game")
        player.xdotool("key Return")
        player.until("not frame.paused")
        assert player.js("notice.hidden")
