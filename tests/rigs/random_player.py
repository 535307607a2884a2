"""Plays a wrapped game at random, on a clock of its own, and checks all that the game is told.

It is a script, since a game can be wrapped only once: `random_player.py ROUTE KIND SEED`. By the
route "sdl" input comes as SDL's events, and by "page" as a browser's does. Each of the player's
acts is a generator, which yields whenever the game is to look for events.
"""

import random
import sys
import threading
import time
from collections import Counter
from math import atan2, cos, dist, sin, tau

ROUTE, KIND, SEED = sys.argv[1:]
ACTS, SIZE, PHONE = 150, (320, 240), (844, 390)
chance, now = random.Random(SEED), [1.0]
time.perf_counter = time.monotonic = lambda: now[0]
time.sleep = lambda seconds: now.__setitem__(0, now[0] + seconds)

import pygame  # noqa: E402
from pygame.event import Event  # noqa: E402

sdl_get, sdl_post = pygame.event.get, pygame.event.post
pygame.event.get = lambda: (next(script), sdl_get())[1]

from support.on_screen_keyboard import key_place  # noqa: E402
from thumbstick.runner import codes, session  # noqa: E402
from thumbstick.runner.page.event_maker import EventMaker  # noqa: E402

ACTIONS = {
    "move": {"kind": "stick", "sends": "arrows", "pad": "dpad", "touch": {"dpad": True}},
    "jump": {"sends": "space", "pad": "south"},
    "click": {"sends": "mouse_left", "touch": {"show": "never"}},
    "gun": {"sends": ["1", "2", "3"], "pad": "north"},
    "zoom": {"sends": "wheel_up", "pad": "west"},
    "pause": {"keys": "f1", "pad": "start"},
}
KINDS = {
    "aim": {
        "aim": {"kind": "stick", "sends": "mouse_aim", "pad": "right_stick"},
        "flag": {"sends": "mouse_right", "touch": {"next_tap": True}},
    },
    "look": {"look": {"kind": "stick", "sends": "mouse_look", "touch": {"drag": True}}},
}
controls = session.start({"actions": ACTIONS | KINDS[KIND]}, PHONE, {"app": False})
feed = controls.feed
page = EventMaker(feed, session.current()._host._events, lambda point: point)

# What the player has meant, and what the game has seen. Each list is compared after every act.
TOPICS = ("keys", "text", "clicks", "notches", "jumps")
meant, seen = ({topic: [] for topic in TOPICS} for _ in range(2))
held, guns, turned = set(), [0], [0, 0]  # `held` has what holds Space


def key(name, down):
    char = name if len(name) == 1 else None
    if ROUTE == "page":
        page.key(name, down, char=char)
    else:
        code = codes.key_code(name)
        facts = {"key": code, "scancode": codes.SCANCODES[name], "unicode": char or "", "mod": 0}
        sdl_post(Event(pygame.KEYDOWN if down else pygame.KEYUP, facts))


def finger(phase, point=(0, 0), id=1):
    if ROUTE == "page":
        getattr(page, f"finger_{phase}")(id, *(point if phase in ("down", "move") else ()))
    else:
        kind = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}
        place = {"x": point[0] / PHONE[0], "y": point[1] / PHONE[1]}
        sdl_post(Event(kind[phase], touch_id=1, finger_id=id, **place))


def wait(seconds):
    end = now[0] + seconds
    yield
    while now[0] < end:
        yield


def moment():
    """Half of all taps are shorter than a frame."""
    for _ in range(chance.choice((0, 0, 1, 3))):
        yield


def tap(point, id=1):
    finger("down", point, id)
    yield from moment()
    finger("up", point, id)


def push(button):
    feed.pad_button("pad", button, True)
    yield from moment()
    feed.pad_button("pad", button, False)


def widget(name):
    x, y = controls.touch.widgets[name].rect.center
    return x + chance.uniform(-8, 8), y + chance.uniform(-8, 8)


def on_the_game():
    """A pixel of the game, and its point in the window."""
    pixel = chance.randrange(40, 280), chance.randrange(40, 200)
    x, y, width, _ = controls.viewport
    return pixel, (x + (pixel[0] + 0.5) * width / SIZE[0], y + (pixel[1] + 0.5) * width / SIZE[0])


def take_up_the_phone():
    if controls.players[0].in_hand != "touch":
        yield from tap((PHONE[0] / 2, PHONE[1] / 2))  # this only brings the widgets back
        yield from wait(0.7)


def mean(name, text=""):
    meant["keys"].append(name)
    meant["text"] += text


def mean_a_jump(text):
    if not held:
        mean("space", text)
        meant["jumps"].append(1)


def mean_a_gun():
    mean(name := "123"[guns[0] % 3], name)
    guns[0] += 1


def type_keys():
    for name in chance.choices(("q", "space", "left", "up", "2"), k=4):
        mean_a_jump("") if name == "space" else mean(name)
        guns[0] = 2 if name == "2" else guns[0]
        key(name, True)
        yield from moment()
        key(name, False)


def hold_space_or_let_it_go():
    """The key and the pad's button hold it by turns, while other acts go on."""
    holder = chance.choice(("key", "pad"))
    if holder not in held:
        mean_a_jump(" " * (holder == "pad"))
    held.symmetric_difference_update({holder})
    if holder == "key":
        key("space", "key" in held)
    else:
        feed.pad_button("pad", "south", "pad" in held)
    yield


def let_go_of_space():
    while held:
        key("space", False) if held.pop() == "key" else feed.pad_button("pad", "south", False)
        yield


def push_pad_buttons():
    for button in chance.choices(("dpad_left", "dpad_up", "north", "west"), k=3):
        if button == "west":
            meant["notches"].append(1)
        else:
            mean_a_gun() if button == "north" else mean(button.removeprefix("dpad_"))
        yield from push(button)


def tap_widgets():
    yield from take_up_the_phone()
    for name in chance.choices(("jump", "gun", "zoom"), k=3):
        {"jump": lambda: mean_a_jump(" "), "gun": mean_a_gun}.get(
            name, lambda: meant["notches"].append(1)
        )()
        yield from tap(widget(name))


def tap_the_game():
    yield from take_up_the_phone()
    if thumb := chance.random() < 0.4:
        mean_a_jump(" ")
        finger("down", widget("jump"), id=9)
    pixel, point = on_the_game()
    meant["clicks"].append((1, pixel))
    yield from tap(point)
    if thumb:
        finger("up", id=9)


def touch_the_game_with_no_click():
    yield from take_up_the_phone()
    finger("down", on_the_game()[1])
    yield from moment()
    if ROUTE == "page" and chance.random() < 0.5:
        finger("cancel")
    else:
        finger("move", beside := (controls.viewport.x - 5, 100))
        yield from moment()
        finger("up", beside)


def flag():
    yield from take_up_the_phone()
    yield from tap(widget("flag"))
    pixel, point = on_the_game()
    meant["clicks"].append((3, pixel))
    yield from tap(point)
    yield from wait(0.6)


def aim():
    angle, hero = chance.uniform(0, tau), on_the_game()[0]
    controls.players[0].aim_from = chance.choice((None, hero))
    feed.pad_axis("pad", "right_x", cos(angle))
    feed.pad_axis("pad", "right_y", sin(angle))
    yield from wait(0.15)
    x, y = pygame.mouse.get_pos()
    found = atan2(y - hero[1], x - hero[0])
    assert dist((cos(found), sin(found)), (cos(angle), sin(angle))) < 0.03
    feed.pad_axis("pad", "right_x", 0)
    feed.pad_axis("pad", "right_y", 0)


def look():
    yield from take_up_the_phone()
    (x, y), before = on_the_game()[1], tuple(turned)
    dx, dy = chance.randrange(20, 90), chance.randrange(-40, 40)
    finger("down", (x, y))
    for share in (0.5, 1):
        finger("move", (x + dx * share, y + dy * share))
        yield from moment()
    finger("up", (x + dx, y + dy))
    yield from wait(0.1)
    assert dist((turned[0] - before[0], turned[1] - before[1]), (dx, dy)) < 2.5, (dx, dy, turned)


def type_on_the_screen():
    yield from take_up_the_phone()
    yield from tap(widget("@keys"))
    yield from wait(0.6)
    if not any(getattr(shape, "text", "") == "q" for shape in controls.shapes()):
        yield from tap(key_place(controls, "abc"))  # the guns' keys come first
        yield from wait(0.6)
    for letter in chance.choices("asdf", k=3):
        mean(letter, letter)
        yield from tap(key_place(controls, letter))
    yield from tap(key_place(controls, "Hide"))
    yield from wait(0.6)


def type_on_the_phone():
    if ROUTE == "page":
        page.key("left_shift", False)  # so that no key is typing
        for letter in "ok":
            mean(letter, letter)
        page.text("ok")
    yield


def visit_the_menu():
    """What is held as it opens comes up, and nothing that is pressed in it reaches the game."""
    yield from push("start")
    yield from wait(0.1)
    assert controls.menu.is_open
    yield from let_go_of_space()
    yield from push("dpad_down")
    key("q", True)
    yield from moment()
    key("q", False)
    yield from push("dpad_up")
    yield from wait(0.1)
    yield from push("start")
    yield from wait(0.7)


def show_a_screen():
    """Under a layer of the game's that blocks, buttons send nothing and keys are the game's."""
    with controls.open("screen"):
        yield from wait(0.1)
        yield from let_go_of_space()
        yield from push("north")
        mean("left")
        key("left", True)
        yield from moment()
        key("left", False)
        yield from wait(0.1)
    yield from wait(0.7)


def play():
    feed.pad_added("pad")
    acts = [type_keys, hold_space_or_let_it_go, push_pad_buttons, tap_widgets, tap_the_game]
    acts += [touch_the_game_with_no_click, type_on_the_screen, type_on_the_phone, visit_the_menu]
    acts += [show_a_screen]
    acts += [aim, flag] if KIND == "aim" else [look]
    for number in range(ACTS):
        act = chance.choice(acts)
        if act in (type_keys, type_on_the_screen):  # that keyboard takes the pad's south
            yield from let_go_of_space()
        yield from act()
        yield from wait(0.35)
        assert seen == meant, f"act {number}, {act.__name__}: {seen} and not {meant}"
        assert down == ({(pygame.KEYDOWN, pygame.K_SPACE)} if held else set()), act.__name__
        for each in (*seen.values(), *meant.values()):
            each.clear()
    thread.join()
    yield from wait(0.1)
    assert posted == list(range(POSTS)), "events of the other thread were lost"
    assert not wrong_surfaces
    assert made <= polled, f"a game that polls has missed {made - polled}"
    print("played", sum(made.values()))
    sys.exit()


def other_thread():
    for number in range(POSTS):
        pygame.event.post(Event(pygame.USEREVENT, number=number))
        if pygame.display.get_surface() is not screen:
            wrong_surfaces.append(number)


def note(event):
    if event.type in codes.RELEASE_OF and event.dict.get("button", 0) < pygame.BUTTON_WHEELUP:
        assert codes.button_of(event) not in down, f"pressed twice: {event}"
        down.add(codes.button_of(event))
        if event.type == pygame.KEYDOWN:
            seen["keys"].append(pygame.key.name(event.key))
            made.update(name for name in seen["keys"][-1:] if name in "13asdfok")
    elif event.type in codes.RELEASES and event.dict.get("button", 0) < pygame.BUTTON_WHEELUP:
        down.remove(codes.button_of(event))
        if event.type == pygame.MOUSEBUTTONUP and screen.get_rect().collidepoint(event.pos):
            seen["clicks"].append((event.button, event.pos))
    elif event.type == pygame.TEXTINPUT:
        seen["text"] += event.text
    elif event.type == pygame.MOUSEWHEEL:
        seen["notches"].append(event.y)
    elif event.type == pygame.MOUSEMOTION:
        turned[:] = turned[0] + event.rel[0], turned[1] + event.rel[1]
    if "pos" in event.dict:
        position[:] = event.pos


def poll():
    keys, buttons = pygame.key.get_pressed(), pygame.mouse.get_pressed()
    names = (*"123qasdfok", "space", "left", "up")
    found = {(pygame.KEYDOWN, code) for code in map(pygame.key.key_code, names) if keys[code]}
    found |= {(pygame.MOUSEBUTTONDOWN, at + 1) for at in range(3) if buttons[at]}
    assert found == down and pygame.mouse.get_pos() == tuple(position)
    polled.update(pygame.key.name(code) for _, code in found - was_down)
    was_down.clear()
    was_down.update(found)
    seen["jumps"] += [1] * controls.play.frame.presses("jump")


POSTS = 20_000
down, was_down, position, posted, wrong_surfaces = set(), set(), [0, 0], [], []
made, polled = Counter(), Counter()  # of keys that no real key presses
pygame.init()
screen, clock, script = pygame.display.set_mode(SIZE), pygame.time.Clock(), play()
sys.setswitchinterval(1e-4)
(thread := threading.Thread(target=other_thread)).start()
while True:
    posted += [event.number for event in pygame.event.get(pygame.USEREVENT)]
    for event in pygame.event.get(exclude=pygame.USEREVENT):
        note(event)
    poll()
    if chance.random() < 0.02:  # painting is slow, and a wait ends a round as a flip does
        pygame.display.flip()
    clock.tick(chance.choice((30, 60, 60)))
