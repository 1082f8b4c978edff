"""Drives the page as a person would: by what is on the screen."""

import shutil

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

# The middle of something that leads to a move, once the table is still; or "over".
_NEXT_CLICK = """(roll) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isStill = document.getElementById("app").ariaBusy === "false";
  if (isStill && all(".result").length) return "over";
  const onTable = ".target[tabindex], .dock .choice, .curtain .choice";
  const choices = [...all("dialog .start"), ...(isStill ? all(onTable) : [])];
  if (!choices.length) return null;
  const [confirm] = isStill && roll > 0.3 ? all(".dock .confirm") : [];
  const chosen = confirm ?? choices[Math.floor(roll * choices.length)];
  chosen.scrollIntoView({block: "nearest"});
  const box = chosen.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)


def new_page(browser, size=DESKTOP, pace="instant", locale="en-GB"):
    """Its `complaints` are the console's errors and warnings."""
    context = browser.new_context(viewport=size, locale=locale)
    context.add_init_script(f"localStorage.setItem('bgk.pace', '\"{pace}\"')")
    page = context.new_page()
    page.complaints = []
    page.on("console", lambda line: line.type in ("error", "warning") and page.complaints.append(line.text))
    page.on("pageerror", lambda error: page.complaints.append(error.stack or str(error)))
    return page


def until(page, script, argument=None):
    """As `wait_for_function`, which the page's own policy against `eval` rules out."""
    waiting = f"""async (argument) => {{
      for (const end = Date.now() + 30000; Date.now() < end; ) {{
        const found = ({script})(argument);
        if (found) return found;
        await new Promise((wake) => setTimeout(wake, 5));
      }}
      throw new Error("Nothing came of waiting, at: " + document.body.innerText.slice(0, 600));
    }}"""
    return page.evaluate(waiting, argument)


def wait_for_a_question(page):
    """Until the bots have all played, since the table is also still for a moment between their moves."""
    until(page, _NEXT_CLICK, 0)


def click_something(page, rng):
    """Returns False when the game is over."""
    point = until(page, _NEXT_CLICK, rng.random())
    if point != "over":
        page.mouse.click(*point)
    return point != "over"
