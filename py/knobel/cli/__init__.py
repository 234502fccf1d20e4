"""The `knobel` command. Bad input gets exit status 2 and one line on standard error."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from knobel.cli import (
    arena_command,
    coach_commands,
    daily_command,
    deck_command,
    odds_commands,
    record_commands,
    site_commands,
)
from knobel.cli.common import Output
from knobel.coach.bot_game import BotError
from knobel.core.errors import KnobelError, printable
from knobel.site.sources import SiteError
from knobel.table.names import ISOLATED, isolate
from knobel.widgets import language

_BAD_INPUT = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141  # as the shell outputs any program whose reader has left


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(_BAD_INPUT, f"{self.prog}: {printable(message)}\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="knobel", description="Two dice games with exact odds.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for group in (
        site_commands,
        odds_commands,
        record_commands,
        coach_commands,
        daily_command,
        deck_command,
        arena_command,
    ):
        for command in group.COMMANDS:
            command_parser = commands.add_parser(command.name, help=command.help, description=command.help)
            command.arguments(command_parser)
            command_parser.add_argument("--json", action="store_true", help="print JSON, for programs")
            command_parser.set_defaults(run=command.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        try:
            return _run(argv)
        finally:
            sys.stdout.flush()
            sys.stderr.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return _PIPE_CLOSED


def _run(argv: Sequence[str] | None) -> int:
    language.use(language.best_of([next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")]))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = _parser().parse_args(argv)
    try:
        output: Output = arguments.run(arguments)
        print(json.dumps(output.data) if arguments.json else "\n".join(map(_for_terminal, output.lines)), flush=True)
        if output.then:
            output.then()
    except KnobelError as refusal:
        return _fail(language.said(refusal))
    except SiteError as refusal:
        return _fail(str(refusal))
    except BotError as failure:
        print(f"knobel: {failure}", file=sys.stderr)
        return _BAD_INPUT
    except BrokenPipeError:
        raise
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return output.status


def _for_terminal(line: str) -> str:
    """Works as `printable` does, but an isolated name keeps the marks around it."""
    parts = ISOLATED.split(line)
    return "".join(isolate(printable(part)) if at % 2 else printable(part) for at, part in enumerate(parts))


def _fail(message: str) -> int:
    print(f"knobel: {printable(message)}", file=sys.stderr)
    return _BAD_INPUT
