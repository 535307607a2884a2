"""Which features other browsers lack, by MDN's data, which `python dev.py test` installs."""

import json
import runpy
from functools import cache

import pytest

from support import ROOT

# The oldest releases that we mean to work in. The newest may lack a feature too.
BROWSERS = {"safari": 16.4, "safari_ios": 16.4, "firefox": 115, "firefox_android": 115}
BROWSERS |= {"chrome_android": 112, "webview_android": 112, "samsunginternet_android": 23}
# The kinds of object that our code reads from.
INTERFACES = (
    *("Window", "Document", "Navigator", "Node", "Element", "HTMLElement", "HTMLInputElement"),
    *("HTMLCanvasElement", "CanvasRenderingContext2D", "TextMetrics", "History", "Storage"),
    *("Event", "UIEvent", "MouseEvent", "PointerEvent", "WheelEvent", "KeyboardEvent"),
    *("InputEvent", "PopStateEvent", "Keyboard", "UserActivation", "MediaQueryList"),
    *("Gamepad", "GamepadButton", "GamepadHapticActuator", "DOMTokenList", "Response"),
)


@cache
def data():
    folder = runpy.run_path(ROOT / "dev.py")["COMPAT_DATA"]
    path = folder / "node_modules/@mdn/browser-compat-data/data.json"
    if not path.exists():
        pytest.skip("MDN's data is not installed; `python dev.py test` gets it with npm")
    return json.loads(path.read_bytes())


def is_everywhere(feature):
    support = feature["__compat"]["support"]
    return all(_has(support[browser], oldest) for browser, oldest in BROWSERS.items())


def _has(statements, oldest):
    """Whether a browser has had the feature by its plain name from that release until now."""
    # MDN lists what only an iPad has, such as full screen, as partly there on iOS.
    spans = [
        each
        for each in (statements if isinstance(statements, list) else [statements])
        if each["version_added"] not in (False, "preview")
        and not each.keys() & {"prefix", "alternative_name", "flags"}
        and not (each.get("partial_implementation") and "iPad" in str(each.get("notes")))
    ]
    early = any(_number(each["version_added"]) <= oldest for each in spans)
    return early and any("version_removed" not in each for each in spans)


def _number(version):
    return float(".".join(version.lstrip("≤").split(".")[:2]))


def absent_members():
    """Each interface and property that one or more of the browsers lacks."""
    return [
        (interface, name)
        for interface in INTERFACES
        for name, feature in data()["api"][interface].items()
        if "_" not in name and name != interface and not is_everywhere(feature)
    ]


def script_that_deletes_them():
    return f"""
    for (const [kind, name] of {json.dumps(absent_members())}) {{
      const own = {{ Window: window, Navigator: navigator }}[kind];
      for (const owner of [own, window[kind]?.prototype]) if (owner) delete owner[name];
    }}"""
