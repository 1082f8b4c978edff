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


def test_a_page_of_story_alone_has_its_own_title_even_just_before_the_end(tmp_path, visit):
    (tmp_path / "cave.yaml").write_text("bgk: 1\nplayers: 1\nactions: {dig: {do: [win: me]}, nap: }")
    (tmp_path / "tale.yaml").write_text(
        "bgk: 1\ncampaign:\n  adventures: {cave: , road: {do: [], before: It rains., next: home}}\n"
        "  endings: {home: {win: players, text: Tea is ready.}}"
    )
    with Server(tmp_path, tmp_path / "tale.yaml") as server:
        page = visit(f"{server.url}/table/{server.open('tale')}")
        page.locator(".dock .choice", has_text="Dig").click()
        for title, words in (("road", "It rains."), ("home", "Tea is ready.")):
            box = page.locator("dialog", has_text=words)
            assert box.locator("h2").inner_text() == title
            box.locator(".start").click()
