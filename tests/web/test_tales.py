"""A campaign's story on the page."""

from pathlib import Path

from web.serving import Server

SAGA = Path(__file__).parents[1] / "campaigns" / "lanterns" / "saga.yaml"


def test_the_story_waits_to_be_read_before_and_after_each_adventure_and_at_the_end(tmp_path, visit):
    with Server(tmp_path, SAGA) as server:
        page = visit(f"{server.url}/table/{server.open('saga', players=['red'])}")

        def read(words):
            page.locator("dialog", has_text=words).locator(".start").click()

        def play(*labels):
            for label in labels:
                page.locator("#app[aria-busy=false] .dock .choice", has_text=label).click()

        read("This is try 1.")
        play("Stumble", "Stumble", "Stumble")
        read("You wake up outside.")
        read("This is try 2.")
        play("Strike")
        read("The ogre runs away.")
        read("A pedlar waits by the road.")
        play("Bargain", "The forest")
        read("The forest")
        play("Strike")
        read("Next: The lair")
        play("Strike")
        read("The lanterns shine again.")
        assert "A new dawn" in page.inner_text(".result")
        assert page.locator(".sheet tr").all_inner_texts()[:2] == ["The cave\tnot won", "The cave\t🏆 won"]
