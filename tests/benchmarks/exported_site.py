"""An exported site's size, and its time to the first move on loopback, against starting Pyodide alone.

    python tests/benchmarks/exported_site.py [RULESET] [--runs N]

The aim is under 12 MB and 5 s, with the runtime bundled. It needs Chromium, and `npm ci` in .ci/page.
The time runs from opening the address in a fresh profile, through a click on Play, to the first question.
The best run counts. On a busy machine, go by the processor time of the browser's pages and workers.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from web.browsing import launch, new_page, until, wait_for_a_question
from web.hosting import PYODIDE, Host

MOST_MEGABYTES, MOST_SECONDS = 12, 5
BARE = """<script type="module">
import { loadPyodide } from "./pyodide/pyodide.mjs";
window.up = Boolean(await loadPyodide());
</script>"""


def timed(browser, work):
    """Seconds on the clock, and of processor time."""
    session = browser.new_browser_cdp_session()

    def used():
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"]: each["cpuTime"] for each in processes if each["type"] == "renderer"}

    before, started = used(), time.perf_counter()
    work()
    return time.perf_counter() - started, sum(now - before.get(id, 0) for id, now in used().items())


def one_run(browser, url):
    def alone():
        page.goto(f"{url}/bare.html")
        until(page, "() => window.up")

    def first_visit():
        page.goto(f"{url}/site/")
        page.locator("form .start").click(timeout=120_000)
        wait_for_a_question(page)

    def reload():
        page.reload()
        wait_for_a_question(page)

    page = new_page(browser)
    times = {"Pyodide alone": timed(browser, alone)}
    page.context.close()
    page = new_page(browser)
    times["first visit"] = timed(browser, first_visit)
    page.evaluate("navigator.serviceWorker.ready")
    page.wait_for_timeout(3000)  # the bytecode is kept when the table has been quiet
    times["reload"] = timed(browser, reload)
    page.context.close()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", nargs="?", default="princess")
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright, Host(name) as host:
        site = Path(name, "site")
        export = ["-m", "bgk", "export", given.ruleset, "--out", site, "--runtime", PYODIDE, "--seed", "1"]
        subprocess.run([sys.executable, *export], check=True, stdout=subprocess.DEVNULL)
        megabytes = sum(each.stat().st_size for each in site.rglob("*") if each.is_file()) / 1e6
        Path(name, "pyodide").symlink_to(PYODIDE)
        Path(name, "bare.html").write_text(BARE)
        browser = launch(playwright)
        runs = [one_run(browser, host.url) for _ in range(given.runs)]
    best = {what: [min(run[what][part] for run in runs) for part in (0, 1)] for what in runs[0]}
    print(f"{given.ruleset}: {megabytes:.1f} MB")
    for what, (clock, processor) in best.items():
        ratio = processor / best["Pyodide alone"][1]
        print(f"{what:14} {clock:5.1f} s on the clock {processor:5.1f} s of processor time {ratio:5.1f}x")
    sys.exit(megabytes > MOST_MEGABYTES or best["first visit"][0] > MOST_SECONDS)


if __name__ == "__main__":
    main()
