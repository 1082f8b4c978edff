"""Reads a printed kit back from its PDF. Lengths are in millimetres, from the top left of a page."""

from textwrap import dedent

import pypdfium2
from click.testing import CliRunner

from bgk.cli import main
from bgk.paper import Settings, for_each_count, print_kit

MM = 25.4 / 72


class Page:
    def __init__(self, page):
        self.page, self.letters = page, page.get_textpage()
        self.width, self.height = (each * MM for each in page.get_size())
        self.text = flat(self.letters.get_text_range())

    def boxes(self, width, height):
        """The top left corners of the outlines of that size."""
        found = set()
        for each in self.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            left, bottom, right, top = (side * MM for side in each.get_bounds())
            if abs(right - left - width) < 0.3 and abs(top - bottom - height) < 0.3:
                found.add(
                    (
                        round((left + right - width) / 2, 1),
                        round(self.height - (top + bottom + height) / 2, 1),
                    )
                )
        return sorted(found, key=lambda corner: corner[::-1])

    def text_in(self, corner, width, height):
        left, top = corner[0] / MM, (self.height - corner[1]) / MM
        return flat(self.letters.get_text_bounded(left, top - height / MM, left + width / MM, top))

    def cards(self):
        return {corner: self.text_in(corner, 63, 88) for corner in self.boxes(63, 88)}

    def pixels(self, dots_per_mm=2):
        return self.page.render(scale=dots_per_mm * MM).to_pil().convert("RGB")


def flat(text):
    return " ".join(text.replace("\u200b", "").split())


def pages_of(pdf):
    return [Page(each) for each in pypdfium2.PdfDocument(pdf)]


def printed(game, *parts, **settings):
    """For every number of players."""
    return pages_of(print_kit(for_each_count(game), Settings(parts=parts, **settings)).pdf)


def text_of(pages):
    return " ".join(each.text for each in pages)


def deck(kinds):
    return dedent(f"""
        bgk: 1
        name: Market
        zones: {{deck: {{seen_by: nobody}}}}
        pieces: {{card: {{starts_in: deck, kinds: {{{kinds}}}}}}}
        actions: {{wait: {{}}}}
        end: [{{when: round > 1, tie: players}}]
    """)


def run(*arguments):
    result = CliRunner().invoke(main, ["print", *arguments])
    assert result.exception is None or isinstance(result.exception, SystemExit), result.exception
    return result
