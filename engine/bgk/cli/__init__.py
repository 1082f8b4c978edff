"""The `bgk` command. Each subcommand is a module of this package, imported only when it is used."""

from __future__ import annotations

import gc
import importlib
import io
import os
import pkgutil
import sys
from typing import Any

import click

from bgk.diagnostics import RulesetError, printable
from bgk.machine.backends import BackendUnavailable


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(__path__) if module.name != "shared")

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def main(self, *arguments: Any, **settings: Any) -> Any:
        gc.set_threshold(100_000)  # importing and compiling make many objects, and almost no garbage
        try:
            return super().main(*arguments, **settings)
        except OSError as fault:  # most often a full disk, which may be under stdout itself
            where = f" ({fault.filename})" if fault.filename else ""
            click.echo(printable(f"error: {fault.strerror or fault}{where}"), err=True)
            try:
                sys.stdout.flush()
            except OSError:  # Python would try again as it exits, and complain
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RulesetError as fault:
            click.echo(str(fault), err=True)
            is_usage = all(each.code in ("bad-option", "bad-players") for each in fault.diagnostics)
            ctx.exit(2 if is_usage else 1)
        except BackendUnavailable as refusal:
            raise click.UsageError(str(refusal)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bgk")
def main() -> None:
    """Play, test and measure board games whose rules are written in YAML."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a locale that lacks a letter must not stop a game
