"""Plays one site in Chromium as a phone, and writes what happened.

Usage: page.py OUT SECONDS SEED SITE [without-jspi]
"""

import base64
import json
import runpy
import shutil
import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from moves import HOLD, SETTLE, moves, rates
from playwright.sync_api import sync_playwright

FLAGS = (
    *runpy.run_path(Path(__file__).parents[2] / "tests/rigs/chromium.py")["FLAGS"],
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
WITHOUT_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
WIDTH, HEIGHT = 844, 390
LONGEST_START = 120  # seconds
# SDL shows each picture with this call.
COUNT_FLIPS = """
window.flips = [];
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...all) {
  if (this.canvas.id === "canvas") flips.push(performance.now() / 1000);
  putImageData.apply(this, all);
};
"""
NOTICE = "notice.hidden || notice.querySelector('progress:not([hidden])') ? '' : notice.innerText"


class QuietHandler(SimpleHTTPRequestHandler):
    """Serves files, and prints nothing."""

    def log_message(self, *words):
        pass


def play(page, url, out, seconds, seed):
    cdp = page.context.new_cdp_session(page)
    cdp.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu():
        metrics = cdp.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    def hold(x, y):
        touch = {"type": "touchStart", "touchPoints": [{"x": x * WIDTH, "y": y * HEIGHT}]}
        cdp.send("Input.dispatchTouchEvent", touch)
        time.sleep(HOLD)
        cdp.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def goes_on():
        return not page.evaluate(NOTICE)

    page.goto(url)
    deadline = time.monotonic() + LONGEST_START
    while not page.evaluate("flips.length") and goes_on() and time.monotonic() < deadline:
        time.sleep(0.5)
        if page.locator(".thumbstick-cover").count():
            hold(0.5, 0.5)
    if page.locator(".thumbstick-cover").count():
        hold(0.5, 0.5)
    time.sleep(SETTLE)
    if picture := page.evaluate("document.querySelector('canvas').toDataURL().split(',')[1]"):
        Path(f"{out}-first.png").write_bytes(base64.b64decode(picture))
    # Making the window shows one picture, which is none of the game's.
    report = {"started": page.evaluate("flips.splice(0).length") > (0 if goes_on() else 2)}
    start, used = time.monotonic(), cpu()
    for move in moves(seconds, seed):
        if not goes_on():
            break
        if move.key:
            page.keyboard.press(move.key[3], delay=HOLD * 1000)
        else:
            hold(*move.place)
    else:
        report |= rates(page.evaluate("flips"), time.monotonic() - start, cpu() - used)
        hold(0.12, 0.75)  # a thumb brings the widgets back, for the picture
    page.screenshot(path=f"{out}-last.png")
    notice = page.evaluate(NOTICE)
    print(notice, file=sys.stderr)
    lines = [line for line in notice.splitlines() if "rror: " in line] or [" ".join(notice.split())]
    problem = "" if "Thanks for playing" in notice else lines[-1]
    return report | {"problem": problem or ("" if report["started"] else "it showed nothing")}


def main(out, seconds, seed, site, without_jspi=""):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = chromium.new_page(
            viewport={"width": WIDTH, "height": HEIGHT}, is_mobile=True, has_touch=True
        )
        page.set_default_timeout(LONGEST_START * 1000)
        page.add_init_script(COUNT_FLIPS + (WITHOUT_JSPI if without_jspi else ""))
        page.on("dialog", lambda dialog: dialog.accept("1"))
        page.on("console", lambda line: print(line.text, file=sys.stderr))
        url = f"http://127.0.0.1:{server.server_address[1]}/"
        report = play(page, url, out, float(seconds), int(seed))
    Path(f"{out}.json").write_text(json.dumps(report), encoding="utf-8")


main(*sys.argv[1:])
