"""Loading a controls document, and what is said of a bad one."""

import dataclasses
import enum
import json
import shutil
from types import MappingProxyType

import pytest

import thumbstick
from support import SAMPLES
from support.capped import run_capped
from support.helpers import key
from thumbstick import DocumentError


def faults(source):
    with pytest.raises(DocumentError) as caught:
        thumbstick.load(source)
    return caught.value.faults


def with_action(**fields):
    return {"actions": {"jump": fields}}


def with_tables(**tables):
    return {"actions": {"jump": {}}, **tables}


def test_toml_json_and_a_dict_give_the_same_document():
    data = json.loads((SAMPLES / "controls-1.json").read_bytes())
    document = thumbstick.load(SAMPLES / "controls-1.toml")
    assert document == thumbstick.load(str(SAMPLES / "controls-1.json")) == thumbstick.load(data)
    assert thumbstick.load(document) is document


def test_the_stored_version_1_document_keeps_its_meaning():
    solo = thumbstick.Controls(SAMPLES / "controls-1.toml", players=1)
    assert {
        name: [solo.settings.bindings(name, device) for device in ("keys", "mouse", "pad")]
        for name in solo.document.actions
    } == {
        "jump": [("space", "enter"), (), ("south",)],
        "save": [("ctrl+'s'",), (), ("left_shoulder+north",)],
        "zoom": [("q/e",), ("wheel",), ("left_trigger/right_trigger",)],
        "sprint": [("left_shift",), (), ("left_stick_press",)],
        "pause": [("escape",), (), ("start",)],
        "back": [("backspace",), (), ("east",)],
        "quit": [(), (), ()],
        "move": [("wasd", "arrows"), (), ("left_stick", "dpad")],
        "look": [("i/j/k/l",), ("motion",), ("right_stick",)],
        "map": [("m",), ("shift+middle",), ("select",)],
    }
    key(solo, "a")
    assert key(solo, "d").vector("move") == (1, 0), "the latest of two opposites wins"
    key(solo, "space")
    assert [solo.tick(0.25).repeated("jump") for _ in range(3)] == [False, True, True]
    assert not key(solo, "backspace").held("back")
    with solo.open("popup") as popup:
        assert not key(solo, "m").held("map")
        assert key(solo, "escape").pressed("pause")
        key(solo, "e")
        assert popup.frame.value("zoom") == 1

    couch = thumbstick.Controls(SAMPLES / "controls-1.toml", platform="psp")
    assert [player.settings.bindings("move", "keys") for player in couch.players] == [
        ("wasd",),
        ("arrows",),
    ]
    assert couch.settings.bindings("look", "pad") == ("dpad",)


@pytest.mark.parametrize("name", ["controls-1.toml", "controls-1.json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_bom_or_crlf_changes_nothing(tmp_path, name, encoding, newline):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    (tmp_path / name).write_text(text, encoding=encoding, newline=newline)
    if encoding == "utf-16":
        assert "save it as UTF-8" in faults(tmp_path / name)[0]
    else:
        assert thumbstick.load(tmp_path / name) == thumbstick.load(SAMPLES / name)


def test_the_ending_of_a_files_name_may_be_in_capitals(tmp_path):
    path = shutil.copy(SAMPLES / "controls-1.toml", tmp_path / "CONTROLS.TOML")
    assert "jump" in thumbstick.load(path).actions


def test_a_document_is_immutable_and_apart_from_its_dict():
    data = with_action(keys=["space"])
    document = thumbstick.load(data)
    data["actions"]["jump"]["keys"].append("x")

    assert document == thumbstick.load(with_action(keys="space"))
    with pytest.raises(TypeError):
        document.actions["fly"] = document.actions["jump"]
    with pytest.raises(dataclasses.FrozenInstanceError):
        document.actions["jump"].label = "Fly"


def test_a_dict_may_hold_enums_tuples_and_other_mappings():
    name = enum.StrEnum("Name", ["jump", "space"])
    data = MappingProxyType({"actions": {name.jump: MappingProxyType({"keys": (name.space,)})}})
    assert key(thumbstick.Controls(data), "space").pressed("jump")


def test_a_label_is_made_from_the_name():
    document = thumbstick.load({"actions": {"end_turn": {}, "map": {"label": "Atlas"}}})
    assert [action.label for action in document.actions.values()] == ["End turn", "Atlas"]


def test_declaring_play_changes_only_the_fields_given():
    controls = thumbstick.Controls({**with_action(keys="up"), "layers": {"play": {"text": True}}})
    controls.feed.text("hi")
    frame = key(controls, "up")
    assert (frame.pressed("jump"), frame.text) == (True, "hi")


def test_a_player_overlays_the_platform_which_overlays_the_document():
    controls = thumbstick.Controls(
        {
            **with_action(keys="space", pad="south"),
            "platforms": {"psp": {"jump": {"pad": "east"}}},
            "players": [{}, {"jump": {"pad": "west"}}],
        },
        platform="psp",
    )
    assert [p.settings.bindings("jump", "pad") for p in controls.players] == [("east",), ("west",)]
    assert controls.settings.bindings("jump", "keys") == ("space",)


def test_one_error_lists_every_fault_with_its_file_path_and_nearest_name(tmp_path):
    path = tmp_path / "controls.toml"
    path.write_text(
        """
        [actions]
        jump = { keys = ["x", "spce"], lable = "Hop", pad = 3 }
        [layers.popup]
        actions = ["jmup"]
        """
    )
    assert set(faults(path)) == {
        f"{path}: actions.jump.keys[1]: unknown key 'spce'; did you mean 'space'?",
        f"{path}: actions.jump.lable: unknown field 'lable'; did you mean 'label'?",
        f"{path}: actions.jump.pad: must be text or a list, not 3",
        f"{path}: layers.popup.actions[0]: unknown action 'jmup'; did you mean 'jump'?",
    }


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ({}, "actions: is missing"),
        ({"actions": {"jump": "space"}}, "actions.jump: must be a table, not 'space'"),
        ({"actions": {"a.b": {}}}, "actions.'a.b': an action's name cannot"),
        ({"actions": {"@ok": {}}}, "actions.'@ok': an action's name cannot"),
        ({"actions": {7: {}}}, "actions: a name must be text, not 7"),
        (with_action(kind="stik", keys="wasd"), "kind: unknown value 'stik'; did you mean 'stick'"),
        (with_action(required="yes"), "required: must be true or false, not 'yes'"),
        (with_action(label="\ud800"), "label: must be text"),
        (with_action(keys={"a"}), "keys: must be text or a list, not a set"),
        (with_action(haptic="big-hit"), "unknown pattern 'big-hit'; did you mean 'big_hit'?"),
        (with_action(kind="axis", menu=True), "only a button can be an item"),
        (with_action(touch={"label": "x" * 13}), "has at most 12 characters"),
        (with_action(label=""), "label: must be text that is not empty"),
        (with_action(touch={"dpad": True}), "touch.dpad: only a stick"),
        (with_action(kind="stick", touch={"place": "top"}), "touch.place: a stick has no place"),
        (
            {"actions": {"up": {}, "jump": {"touch": {"place": "up"}}}},
            "jump.touch.place: the up arm is also claimed by 'up' in the layer 'play'",
        ),
        (with_tables(version=2, future={}), "version: is 2, and this Thumbstick reads version 1"),
        (with_tables(version=0), "version: must be 1"),
        (with_tables(layers={"hud": {"priority": 1.5}}), "'modal' or a whole number, not 1.5"),
        (with_tables(layers={"hud": {"block": True}}), "must be 'none', 'buttons' or 'all'"),
        (with_tables(tuning={"tap": float("nan")}), "tuning.tap: must be a number"),
        (with_tables(tuning={"drag_distance": 10**400}), "not a number that large"),
        (with_tables(tuning={"repeat_interval": 0}), "must be a number from 0.001"),
        (with_tables(haptics={"x": {"weak": 1}}), "haptics.x.duration: is missing"),
        (with_tables(haptics={"x": {"duration": 1, "count": 2}}), "haptics.x.gap: is needed"),
        (with_tables(players=[{"jmp": {}}]), "players[0].jmp: unknown action 'jmp'; did you"),
        (with_tables(players=[{"jump": {"key": "a"}}]), "unknown device 'key'; did you mean"),
        (with_tables(platforms={"pps": {}}), "unknown platform 'pps'; did you mean 'psp'?"),
        (with_tables(platforms={"psp": {"jump": {"pad": "sout"}}}), "psp.jump.pad: unknown pad"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_mistake_is_one_fault(data, fault):
    (line,) = faults(data)
    assert fault in line


@pytest.mark.parametrize("rival", [{}, {"kind": "axis", "touch": {"place": "down"}}])
def test_an_axis_with_a_place_claims_both_of_its_arms(rival):
    (fault,) = faults(
        {"actions": {"down": rival, "zoom": {"kind": "axis", "touch": {"place": "up"}}}}
    )
    assert "zoom.touch.place" in fault and "also claimed by 'down'" in fault


def test_two_actions_may_claim_one_arm_in_different_layers():
    actions = {"jump": {"touch": {"place": "up"}}, "up": {"play": False}}
    assert len(thumbstick.load({"actions": actions}).actions) == 2


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        (
            "a.toml",
            b"[actions]\njump = { keys = space }",
            "is not valid TOML: Invalid value (at line 2",
        ),
        ("a.toml", b"\r\nversion =\xc2\xa01\r\n", r"in 'version =\xa01'"),
        ("a.json", b"{\n  // mine\n}", "in '// mine'"),
        ("a.toml", b"", "actions: is missing"),
        ("a.toml", b"\0" * 99, "is not valid TOML"),
        ("a.toml", b"[actions]\n# caf\xe9", "is not UTF-8 text (line 2)"),
        ("a.toml", b"actions.jump.haptic = 2020-01-01", "must be text, not a date"),
        ("a.json", b'{"actions": {', "is not valid JSON"),
        ("a.json", b"[]", "must be a table, not a list"),
        ("a.json", b"null", "must be a table, not null"),
        ("a.json", b'{"actions": {"a": {}, "a": {}}}', "actions.a: is given twice"),
        ("a.json", b'{"version": ' + b"9" * 5000 + b"}", "is not valid JSON"),
        ("a.yaml", b"actions: {}", "must end in .toml or .json"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_our_error_and_no_other_traceback(tmp_path, name, content, fault):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(DocumentError) as caught:
        thumbstick.load(tmp_path / name)
    assert str(caught.value).startswith(f"{tmp_path / name}: ")
    assert fault in str(caught.value)
    assert caught.value.__context__ is None or caught.value.__suppress_context__


def test_what_is_no_file_or_dict_is_refused(tmp_path):
    (tmp_path / "folder.toml").mkdir()
    assert "cannot be read" in faults(tmp_path / "missing.toml")[0]
    assert "cannot be read" in faults(tmp_path / "folder.toml")[0]
    assert "a file's path or a dict, not null" in faults(None)[0]


@pytest.mark.parametrize(("table", "limit"), [("actions", 1024), ("layers", 64)])
def test_the_limit_of_a_table_is_exact(table, limit):
    def data(count):
        return {"actions": {}, table: {f"n{n}": {} for n in range(count)}}

    assert f"n{limit - 1}" in getattr(thumbstick.load(data(limit)), table)
    assert f"the limit is {limit:,}" in faults(data(limit + 1))[0]


def test_the_limit_of_a_files_size_is_exact(tmp_path):
    path = tmp_path / "a.toml"
    path.write_bytes(b"[actions.jump]\n#".ljust(2**20))
    assert "jump" in thumbstick.load(path).actions
    path.write_bytes(b"[actions.jump]\n#".ljust(2**20 + 1))
    assert "limit of 1 MB" in faults(path)[0]


def test_a_dict_that_holds_itself_or_multiplies_is_refused():
    cycle, doubling = {}, []
    cycle["actions"] = cycle
    for _ in range(9):
        doubling = [doubling] * 100
    assert "32 levels" in faults(cycle)[0]
    assert "1 MB" in faults({"actions": doubling})[0]


def test_huge_and_deep_files_are_refused_with_little_memory_and_time(tmp_path):
    texts = {
        "arrays.json": "[" * 500_000,
        "closed.json": '{"a":' * 40 + "1" + "}" * 40,
        "arrays.toml": "a = " + "[" * 500_000,
        "tables.toml": "a = " + "{a=" * 200_000,
        "dotted.toml": "a." * 400_000 + "a = 1",
        "header.toml": "[" + "'a'." * 200_000 + "a]",
        "inline.toml": "a = { " + '"a" . ' * 100_000 + "a = 1 }",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    with (tmp_path / "huge.toml").open("wb") as file:
        file.truncate(2**31)
    code = """
        for path in sys.argv[1:]:
            try:
                thumbstick.load(path)
            except thumbstick.DocumentError as error:
                print(error)
    """
    *deep, huge = run_capped(code, *(tmp_path / name for name in (*texts, "huge.toml")))
    assert ["32 levels" in line for line in deep] == [True] * len(texts)
    assert "1 MB" in huge
