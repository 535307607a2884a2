"""Going back to the defaults. The page says exactly what each choice undoes, and whose it is."""

from functools import partial

from thumbstick.menu.context import MenuContext
from thumbstick.menu.rows import Callback, Page, Row


def reset_link(menu: MenuContext) -> Row:
    return menu.link(menu.say("Reset to defaults"), partial(_reset_page, menu))


def _reset_page(menu: MenuContext) -> Page:
    say, profile = menu.say, menu.host.profile

    def choice(label: str, reset: Callback, detail: str = "") -> Row:
        def press() -> None:
            reset()
            menu.pages.return_to(menu.pages.depth - 1, say("Defaults restored"))

        return Row(label, press, "danger", detail)

    cancel, has_options = Row(say("Cancel"), menu.back), bool(menu.host.document.options)
    if not (has_options or menu.several_players):
        note = Row(say("Every setting and binding goes back to how it began."), kind="note")
        everything = choice(say("Reset"), profile.reset_everything)
        return Page(say("Reset everything?"), [note, cancel, everything])
    if menu.several_players:
        own = say("Reset {player}", player=menu.player_name(menu.player))
        own_detail, all_detail = say("Only their settings and bindings"), say("For all players")
        if has_options:
            all_detail = say("All players, and the options")
    else:
        own = say("Reset controls")
        own_detail, all_detail = say("Input settings and bindings"), say("Controls and options")
    rows = [cancel, choice(own, menu.seat.settings.reset, own_detail)]
    if has_options:
        labels = (say(option.label) for option in menu.host.document.options.values())
        rows.append(choice(say("Reset options"), profile.options.reset, menu.listing(list(labels))))
    rows.append(choice(say("Reset everything"), profile.reset_everything, all_detail))
    return Page(say("Reset to defaults"), rows, personal=False)
