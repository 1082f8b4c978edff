"""One use of `bgk simulate`: plays each variant, shows progress, and keeps what it has if it is stopped."""

from __future__ import annotations

import time
from dataclasses import dataclass, field, replace
from pathlib import Path

from bgk.diagnostics import Diagnostic, RulesetError, for_shell
from bgk.lab.data import Data
from bgk.lab.progress import Progress
from bgk.lab.report import outputs, sweeps
from bgk.lab.report.summary import summary
from bgk.lab.simulation import rows
from bgk.lab.simulation.plan import Plan, Table
from bgk.lab.simulation.spreading import Workers, interrupts_held, parts
from bgk.lab.simulation.totals import Figures, Trouble
from bgk.lab.wording import counted
from bgk.language.syntax.nodes import walk
from bgk.machine.backends import why_not_native
from bgk.messages import own_wording
from bgk.play.game import Game
from bgk.play.layout import layout

_SECONDS_WORTH_A_NOTE = 10


@dataclass
class Session:
    game: Game
    plan: Plan
    variants: list[dict[str, str]]  # a lone empty one, unless it is a sweep
    saves: Path
    sheet: rows.Spreadsheet | None = None
    results: list[Data] = field(default_factory=list)
    layouts: list[Data] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)  # for stderr, once the figures are out
    is_interrupted: bool = False
    has_failed: bool = False
    _told: set[str] = field(default_factory=set)

    def run(self, workers: Workers) -> None:
        from concurrent.futures import BrokenExecutor, CancelledError

        losses: tuple[type[BaseException], ...] = (BrokenExecutor, CancelledError, *workers.losses)
        with Progress() as progress:
            try:
                for setting in self.variants:
                    self._play(setting, workers, progress)
            except KeyboardInterrupt:
                self.is_interrupted = True
            except OSError as fault:
                self.has_failed = True
                self.messages.append(f"error: {fault}; these are the figures so far")
            except losses:
                self.has_failed = True
                self.messages.append("error: the workers were lost, so these are the figures so far")
        is_slow = time.monotonic() - progress.began > _SECONDS_WORTH_A_NOTE
        if self.plan.backend == "auto" and is_slow and (reason := why_not_native()):
            self.messages.append(f"note: these games ran as Python, which is slower; {reason}")

    def _play(self, setting: dict[str, str], workers: Workers, progress: Progress) -> None:
        try:
            table, figures = Table(sweeps.varied(self.plan, setting)), Figures()
        except RulesetError as fault:
            if not setting:
                raise
            self.results.append({"set": setting, "error": fault.diagnostics[0].as_json()})
            self.has_failed = True
            return
        before, total = len(self.results) * self.plan.games, len(self.variants) * self.plan.games
        headings = [*(f"set {name}" for name in setting), *rows.headings(table)]
        try:
            for part in parts(table, workers):
                with interrupts_held():
                    figures.add(part)
                    if self.sheet:
                        self.sheet.add(headings, ([*setting.values(), *row] for row in part.rows))
                played = before + figures.games
                progress.show(f"{played:,} of {total:,} games", played / total)
        finally:
            with interrupts_held():
                self.results.append(({"set": setting} if setting else {}) | summary(table, figures))
                self.layouts = [
                    layout(each.catalog, own_wording(each.catalog.language)) for each in table.benches
                ]
                self.has_failed |= figures.faulty > 0
            for (key, trouble), entry in zip(
                figures.troubles.items(), self.results[-1]["troubles"], strict=True
            ):
                if key not in self._told and len(self._told) < outputs.MOST_SAVES:
                    self._told.add(key)
                    self._report(table, trouble, entry)

    def _report(self, table: Table, trouble: Trouble, entry: Data) -> None:
        what = "met this fault" if trouble.diagnostic else "did not end"
        lines = [str(self._as_typed(trouble.diagnostic))] if trouble.diagnostic else []
        lines.append(f"{counted(trouble.count, 'game')} {what}.")
        try:
            if saved := outputs.save_trouble(table, trouble, self.saves):
                entry["save"], last = str(saved[0]), saved[1]
                then = f", up to the move `{last}` that meets it" if last else ""
                lines[-1] += f" The first is saved{then}: bgk replay {for_shell(saved[0])}"
        except (OSError, RulesetError):
            lines[-1] += f" None could be saved in `{self.saves}`; name another folder with --saves."
        self.messages.append("\n".join(lines))

    def _as_typed(self, fault: Diagnostic) -> Diagnostic:
        """Workers play a copy of the rules, whose files do not have the user's paths."""
        adventures = self.game.campaign.adventures if self.game.campaign else ()
        for document in (self.game.document, *(each.document for each in adventures)):
            for node in walk(document):
                if fault.span and node.span.source.text == fault.span.source.text:
                    return replace(fault, span=replace(fault.span, source=node.span.source))
        return fault
