"""A game played through in Firefox and in WebKit. It runs only by name: `pytest tests/web/other_browsers.py`.

Firefox needs `geckodriver`. WebKit needs `WebKitWebDriver`, and a screen such as `xvfb-run` gives.
"""

import base64
import json
import random
import shutil
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from web.browsing import click_something, until, wait_for_a_question
from web.serving import PATIENCE

DRIVERS = {
    "geckodriver": {"moz:firefoxOptions": {"args": ["-headless"]}},
    "WebKitWebDriver": {},
}
FIT = Path(__file__).with_name("fit.js").read_text(encoding="utf-8")
LISTEN = """() => {
  window.complaints = [];
  addEventListener("error", (event) => complaints.push(event.message));
  addEventListener("unhandledrejection", (event) => complaints.push(String(event.reason)));
}"""


class Page:
    """As much of Playwright's page as `browsing` uses, over WebDriver."""

    def __init__(self, address, capabilities):
        self.address, self.mouse = f"{address}/session", self
        wanted = {"timeouts": {"script": 2000 * PATIENCE}, **capabilities}
        self.address += "/" + self.call("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]

    def call(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.address + path, data, {"Content-Type": "application/json"})
        request.method = method or request.get_method()
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with opener.open(request, timeout=3 * PATIENCE) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as refusal:
            pytest.fail(refusal.read().decode())

    def goto(self, address):
        self.call("/url", {"url": address})

    def evaluate(self, script, argument=None):
        return self.call(
            "/execute/sync", {"script": f"return (\n{script}\n)(arguments[0])", "args": [argument]}
        )

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}]
        steps += [{"type": each, "button": 0} for each in ("pointerDown", "pointerUp")]
        self.call("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})


@contextmanager
def driven(driver):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([driver, "--host=127.0.0.1", f"--port={port}"]) as process:
        try:
            while process.poll() is None:
                with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            page = Page(f"http://127.0.0.1:{port}", DRIVERS[driver])
            try:
                yield page
            finally:
                page.call("", method="DELETE")
        finally:
            process.terminate()


@pytest.fixture(scope="module", params=DRIVERS)
def page(request):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not on the PATH")
    with driven(request.param) as opened:
        yield opened


@pytest.mark.parametrize(
    ("name", "options", "width"),
    [("princess", {}, 1280), ("love_letter", {"target": 1}, 500), ("standing_stones", {"target": 3}, 500)],
)
def test_a_game_is_played_to_its_end(server, page, tmp_path, name, options, width):
    page.call("/window/rect", {"width": width, "height": 900})
    page.goto(server.url)
    until(page, "() => Boolean(document.querySelector('.shelf .box'))")
    page.evaluate("""() => localStorage.setItem("bgk.pace", '"instant"')""")
    page.goto(f"{server.url}/table/{server.open(name, players=2, seats={'blue': 'random'}, options=options)}")
    page.evaluate(LISTEN)
    rng = random.Random(1)
    for _ in range(6):
        click_something(page, rng)
        wait_for_a_question(page)
    misfits = page.evaluate(FIT)
    (tmp_path / "table.png").write_bytes(base64.b64decode(page.call("/screenshot")))
    assert not all(click_something(page, rng) for _ in range(1000))
    assert page.evaluate("() => document.querySelector('.result h2').textContent")
    assert page.evaluate("() => complaints") == misfits == []
