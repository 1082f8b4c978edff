"""A game as a kit to print. Python says what is in it, as data, and `typst/` lays that out."""

from bgk.paper.kit import Printed, for_each_count, print_kit
from bgk.paper.settings import PAPERS, PARTS, Settings

__all__ = ["PAPERS", "PARTS", "Printed", "Settings", "for_each_count", "print_kit"]
