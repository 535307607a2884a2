"""The guess for each way in which people write their input code."""

import random
import tomllib
from pathlib import Path

import pygame
import pytest

import thumbstick
from thumbstick.cli import main

HEADER = "import pygame, sys, json, math\nfrom pygame.locals import *\n"
HEADER += "held = pygame.key.get_pressed()\n"
JUMP = "if held[K_SPACE]: jump()\n"


def walks(keys, who="hero", word="if"):
    steps = ("y -= 5", "x -= 5", "y += 5", "x += 5")
    pairs = [(key, step) for key, step in zip(keys.split(), steps, strict=True) if key != "-"]
    lines = [f"held[K_{key}]: {who}.{step}\n" for key, step in pairs]
    return "if " + f"{word} ".join(lines)


def on(key, *steps):
    return f"if event.key == K_{key}: {'; '.join(steps)}\n"


def within(head, code):
    return f"{head}:\n" + "".join(f" {line}\n" for line in code.splitlines())


ARROWS, WASD = walks("UP LEFT DOWN RIGHT"), walks("w a s d")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def adopt(code, header=HEADER):
    """The document that is written. `check` must find nothing to say of it."""
    Path("game.py").write_text(header + code, encoding="utf-8")
    assert main(["adopt", "game.py"]) == 0
    assert main(["check", "--strict", "controls.toml"]) == 0
    return tomllib.loads(Path("controls.toml").read_text(encoding="utf-8"))


def named(document):
    return {name: each["sends"] for name, each in document["actions"].items() if "sends" in each}


def sent(code, header=HEADER):
    return " ".join(sorted(map(str, named(adopt(code, header)).values())))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("match event.key:\n case pygame.K_g | pygame.K_h: grab(event.key)", "g h"),
        ("if event.key == ord('n'): new()\nord('m')", "n"),
        ("if event.key == 32: go()\nif held[120]: run()", "space x"),
        ("code = event.dict.get('key')\nif code == 1073741906: go()", "up"),
        ("if event.scancode == 44: go()", "space"),
        ("if event.unicode == '+': zoom()", "'+'"),
        ("if event.unicode.lower() in 'yn': answer(event.unicode)", "n y"),
        ("if chr(event.key) == 'r': again()", "r"),
        ("name = pygame.key.name(event.key)\nif name == 'left shift': go()", "left_shift"),
        ("DO = {'z': dig, 'return': fill}\nDO[pygame.key.name(event.key)]()", "enter z"),
        ("DO = {122: dig, 120: fill}\nDO.get(event.key)()", "x z"),
        ("down = {pygame.key.name(event.key)}\nif 'e' in down: go()", "e"),
        ("hop = pygame.key.key_code('tab')", "tab"),
        ("for name in 'z', 'x': held[getattr(pygame, 'K_' + name)]", "x z"),
        ("class Key(Enum):\n USE = K_e\nif event.key == Key.USE.value: go()", "e"),
        ("def down(key): return held[key]\nif down(K_z): a()\nif down(K_x): b()", "x z"),
        ("if keyboard.key_pressed('ENTER'): a()\nif keyPressed('z'): b()", "enter z"),
        ("KEYS = {'jump': K_z, 'left': K_o}\nif key_down('left'): a()", "o z"),
        ("if K_z in pressed: a()", "z"),
        ("if event.key not in (K_y, K_n): return", "n y"),
        ("if held[K_e] and held[K_LALT] == 0: use()", "e left_alt"),
        ("for letter in 'fg':\n if held[ord(letter)]: lane(letter)", "f g"),
        ("held[vars(pygame)['K_z']]\nheld[eval('pygame.K_x')]", "x z"),
        ("match event.type, event.key:\n case pygame.KEYDOWN, pygame.K_z: go()", "z"),
        ("import pygame_menu as m\nm.Menu(mouse_enabled=False)", "enter mouse_left up/down"),
        ("if K_1 <= event.key <= K_4: put(event.key - K_0)", "1 2 3 4"),
        ("if event.key > 48 and event.key < 52: put(event.key - 48)", "1 2 3"),
        ("def put(k):\n if k >= K_1 and k <= K_3: cell = k", "1 2 3"),
        ("if event.key in range(K_1, K_3 + 1): put(event.key)", "1 2 3"),
        ("for n in range(3):\n if held[K_1 + n]: pick(n)", "1 2 3"),
        ("n = event.key - K_1", "1 2 3 4 5 6 7 8 9"),
        ("if event.unicode.isdigit(): put(int(event.unicode))", "0 1 2 3 4 5 6 7 8 9"),
        ("if event.key == K_z and event.mod & KMOD_CTRL: undo()", "ctrl+z"),
        ("if pygame.key.get_mods() & KMOD_SHIFT: speed = 2", "left_shift"),
        ("if event.type == KEYDOWN: waiting = False", "space"),
        ("if event.type == KEYUP: waiting = False", "space"),
        ("if event.type == KEYDOWN and event.key != K_ESCAPE: begin()", "escape space"),
        (within("if event.type == KEYDOWN", on("q", "sys.exit()") + "else: begin()"), "space"),
        ("while pygame.event.wait().type != KEYDOWN: draw()", "space"),
        ("if True in held: begin()", "space"),
        (on("y", "return True") + on("n", "return False"), "n y"),
        (on("z", "hit(strong=True)") + on("x", "hit(strong=False)"), "x z"),
        (on("s", "waiting = False") + on("q", "shield_active = True"), "q s"),
        (on("c", "paused = False"), "c"),
        ("paused = True\nif paused: draw()\n" + on("p", "paused = not paused"), "p"),
        ("if held[K_x] and (alive or DEBUG): go()", "x"),
        ("SOUNDS = {K_g: low, K_h: high}", "g h"),
        (on("g", "notes[0].play()") + on("h", "sounds[1].play()"), "g h"),
        ("".join(on(key, f"hit({key!r})") for key in "asdfjkl"), "a d f j k l s"),
        (on("w", "wall = not wall") + on("s", "gravity = 10"), "s w"),
        ("if held[K_z]:\n if row == 0: return True\n if row == 1: sys.exit()", "z"),
        (on("RETURN", "pygame.quit()", "import first_level"), "enter"),
        ("BOMB = K_q\nfor key in BOMB, K_m: held[key]\n" + on("q", "sys.exit()"), "m q"),
    ],
)
def test_every_key_that_play_needs_is_found(code, expected):
    assert sent(code) == expected


@pytest.mark.parametrize(
    "code",
    [
        on("q", "running = False"),
        on("q", "pygame.quit()", "sys.exit()"),
        on("q", "pygame.event.post(pygame.event.Event(QUIT))"),
        on("f", "pygame.display.toggle_fullscreen()"),
        on("m", "muted = not muted", "refresh()"),
        on("p", "pause()") + on("c", "paused = False"),
        "if event.key in (K_PAUSE, K_p): game.handler = Halt()",
        "class LevelEditor:\n def press(self, key): return key == K_q",
        on("g", "show_gizmos = not show_gizmos"),
        "if DEBUG:\n if held[K_n]: next_level()",
        "if held[K_x]: jump()",
        "if event.key == K_BACKSPACE: name = name[:-1]\nif K_a <= event.key <= K_z: add()",
        "".join(on(letter, f"name += {letter!r}") for letter in "abcdefghijklmnopqrstuvwxyz"),
        "if event.unicode == ',': pass",
        on("ESCAPE", "running = False"),
        "if event.type == QUIT: rodando = False\n" + on("ESCAPE", "rodando = False"),
        "if event.type == QUIT or event.key == K_ESCAPE: end()",
        "def main():\n while True:\n  if held[K_ESCAPE]: return\nif __name__ == '__main__': main()",
    ],
)
def test_a_key_that_quits_types_repeats_or_sets_an_option_is_left_to_the_keyboard(code):
    assert named(adopt(JUMP + code)) == {"jump": "space"}


def test_letting_go_of_any_key_needs_no_button_beside_a_stick():
    assert sent(ARROWS + "if event.type == KEYUP: walking = False") == "arrows"


def test_the_keyboard_has_first_the_keys_that_no_widget_sends():
    assert adopt(PONG + on("m", "mute()"))["run"]["keys"] == ["up", "down", "m"]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("if held[K_LSHIFT] or held[K_RSHIFT]: speed = 9", "left_shift"),
        ("if event.key in (K_RETURN, K_KP_ENTER): done()", "enter"),
        ("if event.key in (K_1, K_KP1, K_2, K_KP2): put(event.key)", "1 2"),
        ("if event.key in (K_UP, K_w, K_SPACE): flap()", "space"),
        (
            on("z", "digs = True")
            + within("if event.type == KEYUP", on("z or event.key == K_x", "digs = False")),
            "z",
        ),
        (ARROWS + WASD, "arrows"),
        ("bind(K_a, l)\nbind(K_d, r)\nbind(K_LEFT, l)\nbind(K_RIGHT, r)", "left/right"),
        ("do[K_a] = -1\ndo[K_d] = 1\ndo[K_LEFT] = -1\ndo[K_RIGHT] = 1", "left/right"),
        ("dx = (held[K_d] or held[K_RIGHT]) - (held[K_a] or held[K_LEFT])", "left/right"),
        ("dx = held[K_d] + held[K_RIGHT] - held[K_a] - held[K_LEFT]", "left/right"),
        ("GO = {K_a: -1, K_d: 1, K_LEFT: -1, K_RIGHT: 1}\nx += GO[event.key]", "left/right"),
        (
            "A = K_a, K_LEFT\nD = K_d, K_RIGHT\n"
            "if event.key in A: x -= 1\nif event.key in D: x += 1",
            "left/right",
        ),
    ],
)
def test_keys_that_do_the_same_get_one_widget(code, expected):
    assert sent(code) == expected and "[[players]]" not in Path("controls.toml").read_text()


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (on("z", "player.jump()"), "jump"),
        ("firing = held[K_z]", "fire"),
        (on("z", "bullets.append(Thing())"), "fire"),
        ("DASH_KEY = K_z", "dash"),
        ("Player(shield=K_z)", "shield"),
        (on("z", "start()") + "if held[K_z]: shoot()", "fire"),
        (on("z", "hero.drop_bomb()"), "bomb"),
        (on("z", "hero.start_jump()"), "jump"),
        (on("z", "hero.dy = -self.JUMP_POWER"), "jump"),
        (on("z", "heroe.saltar()"), "jump"),
        (on("z", "nave.atirar()"), "fire"),
        (on("z", "restart_level()"), "restart"),
        (on("z", "hero.next_grenade()"), "z"),
        (on("z", "jump_to_level(2)"), "z"),
        (on("z", "ground_time = 0"), "z"),
        (on("z", "used_hold = True"), "z"),
        (on("z", "jump()", "shoot()"), "z"),
        (on("z", "прыжок()"), "z"),
    ],
)
def test_a_button_is_named_by_a_verb_only_when_that_is_sure(code, expected):
    assert named(adopt(code)) == {expected: "z"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("keys.json", '\ufeff{"left": "a", "right": "d", "jump": "space", "volume": 100}'),
        ("settings.json", '{"size": 100, "controls": {"left": 97, "right": 100, "jump": 32}}'),
        (
            "config.ini",
            "[video]\r\nmode = f\r\n[Keys]\r\nleft = K_a\r\nright = K_d\r\njump = K_SPACE",
        ),
        ("controls.txt", "left: a  # to walk\nright: d\njump: space"),
    ],
)
def test_keys_are_found_in_a_file_that_the_code_names(name, text):
    Path(name).write_text(text, encoding="utf-8", newline="")
    Path("other.json").write_text('{"keys": {"fire": "x"}}')
    code = f"keys = read(open({name!r}))\nif held[keys['left']]: go()"
    assert named(adopt(code)) == {"move": "a/d", "jump": "space"}


PONG = walks("w - s -", "left_paddle") + walks("UP - DOWN -", "right_paddle")
CLASS = "class Ship:\n def __init__(self, a, d, f): self.a, self.d, self.f = a, d, f\n"
CLASS += " def go(self):\n  if held[self.a]: self.x -= 1\n  if held[self.d]: self.x += 1\n"
CLASS += "  if held[self.f]: self.shoot()\n"


@pytest.mark.parametrize(
    ("code", "first", "second"),
    [
        (PONG, "w/s", "up/down"),
        (walks("w - s -", "p1") + walks("o - l -", "p2") + on(1, "n = 1") + on(2, "n = 2"),
         "w/s 1 2", "o/l"),
        (walks("w - s -", "player2") + walks("UP - DOWN -", "player1"), "up/down", "w/s"),
        (walks("a - z -", "p1") + walks("k - m -", "p2"), "a/z", "k/m"),
        (PONG + within("def alone()", walks("UP - DOWN -")), "up/down", "w/s"),
        (
            walks("w a s d", "yellow") + walks("UP LEFT DOWN RIGHT", "red")
            + on("RCTRL", "red_bullets.append(1)") + on("LCTRL", "yellow_bullets.append(1)"),
            "wasd left_ctrl",
            "arrows right_ctrl",
        ),
        (
            CLASS + "ships = [Ship(K_a, K_d, K_f),\n Ship(K_LEFT, K_RIGHT, K_m)]",
            "a/d f",
            "left/right m",
        ),
        (
            "ONE = {'left': K_a, 'right': K_d, 'jump': K_w, 'kick': K_r}\n"
            "TWO = {'left': K_LEFT, 'right': K_RIGHT, 'jump': K_UP, 'kick': K_KP1}",
            "a/d w r",
            "left/right up numpad_1",
        ),
        (
            within("if self.id == 1", walks("- a - d", "self") + "if held[K_r]: n = 1")
            + within("if self.id == 2", walks("- LEFT - RIGHT", "self") + "if held[K_KP2]: n = 1"),
            "a/d r",
            "left/right numpad_2",
        ),
    ],
)  # fmt: skip
def test_a_second_player_gets_their_own_keys(code, first, second):
    document = adopt(code)
    assert " ".join(named(document).values()) == first
    assert " ".join(each["sends"] for each in document["players"][1].values()) == second


def test_the_first_player_can_start_a_game_with_the_second_s_key():
    code = PONG + on("SPACE", "left_paddle.shoot()") + on("RETURN", "right_paddle.shoot()")
    document = adopt(code + within("def title()", on("RETURN", "begin()")))
    assert named(document) == {"move": "w/s", "fire": "space", "menu_enter": "enter"}


def test_a_game_that_walks_with_wasd_keeps_it_beside_a_menu_on_the_arrows():
    menu = "".join(on(way, f"at = step({way!r})") for way in ("UP", "DOWN", "LEFT", "RIGHT"))
    actions = adopt(WASD + within("def elegir()", menu))["actions"]
    assert (actions["move"]["sends"], actions["move"]["pad"]) == ("wasd", "left_stick")
    assert (actions["menu_up"]["sends"], actions["menu_up"]["pad"]) == ("up", "dpad_up")


def test_the_arrows_are_sent_if_they_walk_and_also_work_the_menu():
    assert (
        sent(WASD + ARROWS + within("def menu()", on("UP", "n -= 1") + on("DOWN", "n += 1")))
        == "arrows"
    )


@pytest.mark.parametrize(
    "code",
    [
        walks("w a s d", "shield") + walks("UP LEFT DOWN RIGHT", "player"),
        within("if scheme == 'letters'", WASD) + within("else", ARROWS),
        within("class Maze", within("def go()", WASD))
        + within("class Race", within("def go()", ARROWS)),
    ],
)
def test_one_player_keeps_both_sets_if_they_are_not_two_heroes(code):
    assert sent(code) == "arrows wasd"


def test_arrows_that_turn_the_view_are_on_the_right_stick():
    actions = adopt(WASD + "if held[K_LEFT]: angle -= 1\nif held[K_RIGHT]: angle += 1")["actions"]
    assert actions["left_key"]["pad"] == "right_stick_left"


def test_arrows_that_shoot_are_a_second_stick():
    shots = "".join(on(way, f"shoot({way!r})") for way in ("UP", "DOWN", "LEFT", "RIGHT"))
    assert named(adopt(shots + WASD)) == {"move": "wasd", "aim": "arrows"}


FLAGS = "".join(on(way, f"goes_{way} = is_down") for way in ("UP", "DOWN", "LEFT", "RIGHT"))
TURNS = "".join(on(way, f"heading = {way!r}") for way in ("UP", "DOWN", "LEFT", "RIGHT"))


@pytest.mark.parametrize(
    ("code", "ways"),
    [
        (TURNS, 4),
        (walks("UP LEFT DOWN RIGHT", word="elif"), 4),
        (TURNS.replace("event.key == K_", "held[K_").replace(":", "]:"), 4),
        ("GO = {K_UP: 0, K_LEFT: 1, K_DOWN: 2, K_RIGHT: 3}\nstep(GO[event.key])", 4),
        (ARROWS, 8),
        (within("if event.type == KEYDOWN", FLAGS) + within("if event.type == KEYUP", FLAGS), 8),
        (within("if event.type == KEYDOWN", FLAGS.replace("\nif", "\nelif"))
         + within("if event.type == KEYUP", FLAGS), 8),
        ("dx = held[K_RIGHT] - held[K_LEFT]\ndy = held[K_DOWN] - held[K_UP]", 8),
    ],
)  # fmt: skip
def test_a_game_that_takes_one_direction_at_a_time_gets_four_ways(code, ways):
    assert adopt(code)["actions"]["move"].get("ways", 8) == ways


def test_a_tetris_rotates_by_a_button_and_not_by_an_arm():
    document = adopt(TURNS.replace("heading = 'UP'", "piece.rotate()"))
    assert named(document) == {"move": "/left/down/right", "rotate": "up"}
    assert document["actions"]["move"]["ways"] == 4


def test_run_lies_beside_jump_and_enter_out_of_the_way():
    code = within("def title()", on("RETURN", "begin()")) + "if held[K_c]: throw()\n"
    document = adopt(code + walks("- LEFT - RIGHT") + JUMP + "if held[K_x]: sprinting = True")
    assert list(document["actions"]) == ["move", "jump", "run", "throw", "enter", "pause"]
    assert document["actions"]["run"]["touch"]["stays"] and document["touch"]["slide"]
    assert document["actions"]["enter"]["touch"]["place"] == "top"


def test_a_key_is_not_named_for_what_happens_while_it_is_up():
    code = "if held[K_z] and not held[K_x]: shoot()\nif held[K_x] and not held[K_z]: kick()"
    assert named(adopt(code)) == {"fire": "z", "kick": "x"}


def test_a_key_that_works_while_the_game_is_not_over_lies_under_the_thumb():
    actions = adopt(JUMP + "if held[K_c] and not (paused or game_over): morph()")["actions"]
    assert "touch" not in actions["c"]


def test_digits_for_guns_share_a_button_and_digits_for_a_shop_do_not():
    code = "".join(on(n, f"hero.gun = guns[{n}]") for n in (1, 2, 3))
    assert named(adopt(code)) == {"weapon": ["2", "3", "1"]}
    Path("controls.toml").unlink()
    assert sent(code.replace("hero.gun = ", "buy = ")) == "1 2 3"


def test_many_keys_each_get_a_widget_and_a_button_or_a_chord():
    keys = "1234567890ertyuopbnm"
    actions = adopt(ARROWS + "".join(on(key, f"cast({key!r})") for key in keys))["actions"]
    assert len({actions[key]["pad"] for key in keys}) == len(keys)
    controls = thumbstick.Controls("controls.toml")
    controls.feed.pad_added("pad")
    for button in actions["m"]["pad"].split("+"):
        controls.feed.pad_button(
            "pad", button, True
        ) if "trigger" not in button else controls.feed.pad_axis("pad", button, 1)
    frame = controls.tick(0.1)
    assert [key for key in keys if frame.pressed(key)] == ["m"]


@pytest.mark.parametrize(
    "code",
    [
        on("ESCAPE", "state = 'menu'"),
        within("def opciones()", within("while on", on("ESCAPE", "on = False")))
        + "if go: opciones()",
        within("class Ending(Scene)", within("def take(self)", on("ESCAPE", "self.done = True"))),
        within("def show_help()", on("ESCAPE", "return")),
    ],
)
def test_an_escape_that_closes_a_screen_is_a_button_at_the_top(code):
    actions = adopt(JUMP + code + "\n" + on("F1", "mute()"))["actions"]
    assert (actions["escape"]["pad"], actions["escape"]["touch"]["place"]) == ("select", "top")
    assert actions["pause"]["keys"] == "f2"


CLICK = "if event.type == MOUSEBUTTONDOWN: hit(event.pos)\n"


@pytest.mark.parametrize(
    ("code", "has_right"),
    [
        ("RIGHT = 3\nif event.button == RIGHT: flag()", True),
        ("if event.button == BUTTON_RIGHT: flag()", True),
        ("if event.button == 1: dig()\nelse: flag()", True),
        ("left, _, right = pygame.mouse.get_pressed()\nif right: flag()", True),
        ("def tap(down):\n if down[2]: flag()\ntap(pygame.mouse.get_pressed())", True),
        ("if pygame.mouse.get_pressed() == (0, 0, 1): flag()", True),
        ("def tap(which):\n if which == 3: flag()\ntap(event.button)", True),
        ("if pygame.mouse.get_pressed()[n]:\n if n == 2: flag()", True),
        ("match event:\n case Event(type=pygame.MOUSEBUTTONUP, button=3): flag()", True),
        ("DO = {1: dig, 3: flag}\nDO[event.button]()", True),
        ("down = pygame.mouse.get_pressed()\nif down[0]: dig()", False),
        ("if event.type == JOYBUTTONDOWN and event.button == 3: flag()", False),
    ],
)
def test_a_right_click_that_is_read_waits_for_the_next_tap(code, has_right):
    actions = adopt(CLICK + code)["actions"]
    rights = [each for each in actions.values() if each.get("sends") == "mouse_right"]
    assert [each["touch"]["next_tap"] for each in rights] == [True] * has_right
    assert actions["click"]["pad"] == "south" and "cursor" in actions


AIMS = "mouse_aim mouse_left wasd"
SHOT = "class Bullet:\n def __init__(self, to): self.way = math.atan2(to[1], to[0])\n"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (WASD + "x, y = pygame.mouse.get_pos()\nmath.atan2(y, x)", AIMS),
        (WASD + SHOT + "Bullet(pygame.mouse.get_pos())", AIMS),
        (WASD + SHOT.replace("Bullet", "Tiro") + CLICK.replace("hit", "Tiro"), AIMS),
        (WASD + CLICK.replace("hit", "hero.shoot"), AIMS),
        (WASD + "rato = pygame.mouse.get_pos()\ndef vira(): (rato - at).normalize()", AIMS),
        (WASD + "ship.x = pygame.mouse.get_pos()[0]\nBullet(ship.x)", "mouse_left wasd"),
        (WASD + "mx, my = pygame.mouse.get_pos()\ndx = mx - x\nbullets.append([dx])", AIMS),
        (WASD + CLICK + "def chase(): math.atan2(y, x)", "mouse_left wasd"),
        (CLICK + SHOT + "Bullet(pygame.mouse.get_pos())", "mouse_left"),
        (WASD + "pygame.event.set_grab(True)\npygame.mouse.get_rel()", "mouse_look wasd"),
        ("if event.type == MOUSEWHEEL: zoom += event.y", "wheel_down wheel_up"),
        ("if i.type == MOUSEBUTTONUP and i.button == 4: zoom(i.pos)", "mouse_left wheel_up"),
        ("import pygame_gui", "mouse_left"),
    ],
)
def test_the_mouse_aims_looks_or_points_as_the_game_reads_it(code, expected):
    assert sent(code) == expected


@pytest.mark.parametrize(
    ("more", "buttons"), [("", ["right_trigger", "south"]), (JUMP, "right_trigger")]
)
def test_the_button_that_players_try_first_clicks_if_no_key_needs_it(more, buttons):
    assert adopt(WASD + CLICK + more)["actions"]["click"]["pad"] == buttons


def test_a_pygame_zero_function_called_move_is_no_handler_of_the_mouse():
    assert sent("def move():\n if keyboard.space: hop()", "import pgzrun\n") == "space"


def test_a_game_that_names_its_events_by_number_gets_a_cursor():
    assert "cursor" in adopt("if e.type == 1025 and e.button == 1: hit(e.pos)")["actions"]


def test_a_game_that_knows_only_gamepads_keeps_them():
    assert adopt("pad = pygame.joystick.Joystick(0)")["run"] == {"own_pads": True}


def test_any_mix_of_input_code_gives_controls_that_check_finds_no_fault_in():
    keys = [name[2:] for name in dir(pygame) if name.startswith("K_")]
    keys = sorted(keys) + 9 * ["UP", "DOWN", "LEFT", "RIGHT", "SPACE", "ESCAPE", *"wasd12p"]
    steps = ["jump()", "p1.shoot()", "p2.shoot()", "p1.y -= 1", "p2.y += 1", "gun = 1", "pause()"]
    steps += ["selected += 1", "rotate()", "sys.exit()", "flag(pygame.mouse.get_pos())", "pass"]
    parts = [ARROWS, WASD, PONG, TURNS, CLICK, SHOT + "Bullet(pygame.mouse.get_pos())\n"]
    parts += [walks("i j k l", "p3"), walks("w a s d", "p1"), walks("UP LEFT - RIGHT", "p2")]
    parts += ["pygame.mouse.set_pos(pygame.mouse.get_rel())\n", within("def menu()", TURNS)]
    parts += ["if event.button in (2, 3, 4): flag()\n", "if event.unicode.isdigit(): put()\n"]
    for seed in range(30):
        dice = random.Random(seed)
        code = dice.sample(parts, dice.randrange(5))
        for _ in range(dice.choice([0, 3, 8, 40])):
            chord = " and event.mod & KMOD_CTRL" * (dice.random() < 0.1)
            code.append(on(dice.choice(keys) + chord, dice.choice(steps)))
        Path("game.py").write_text(HEADER + "".join(code))
        assert main(["adopt", "game.py"]) == main(["check", "controls.toml"]) == 0, seed
        Path("controls.toml").unlink()
