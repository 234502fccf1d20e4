"""The commands that read the record of a game."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict

from knobel.api.arguments import file_text
from knobel.api.records import table_in
from knobel.cli.common import Command, Report, file_argument
from knobel.coach.review import ranked_for
from knobel.coach.words import who_won
from knobel.core import limits
from knobel.core.errors import KnobelError
from knobel.core.seats import leaders
from knobel.storage.backup import read_backup
from knobel.table.record import Record
from knobel.table.record_json import read_record
from knobel.table.score_pad import ScorePad
from knobel.table.setup import Kind, Setup
from knobel.table.table import Table
from knobel.widgets.language import _, percent, roughly, said


def _replay(arguments: Namespace) -> Report:
    backup = read_backup(file_text(arguments.file, limits.BACKUP_BYTES))
    if backup.is_one_game:
        return _report_on(read_record(backup.games[0]))
    reports = [_how_it_stands_or_fault(text) for text in backup.games]
    return Report([report.data for report in reports], [line for report in reports for line in (*report.lines, "")])


def _how_it_stands_or_fault(text: str) -> Report:
    try:
        return _report_on(read_record(text))
    except KnobelError as fault:
        return Report({"error": said(fault)}, [said(fault)])


def _report_on(record: Record) -> Report:
    return _how_the_pad_stands(ScorePad(record)) if record.setup.kind is Kind.PAD else _how_it_stands(Table(record))


def _how_the_pad_stands(pad: ScorePad) -> Report:
    scores, over = pad.tally.scores, pad.tally.over
    lines = _score_lines(pad.setup, scores)
    lines.append(who_won(pad.tally.scores, pad.setup.names) if over else _("The game on this score pad is not over."))
    return Report({"over": over, "scores": scores, "winners": leaders(scores) if over else (), "to_move": None}, lines)


def _score_lines(setup: Setup, scores: Sequence[int]) -> list[str]:
    return [f"{name}: {setup.game.words.score(score)}" for name, score in zip(setup.names, scores, strict=True)]


def _how_it_stands(table: Table) -> Report:
    state, names = table.state, table.setup.names
    lines = _score_lines(table.setup, state.scores)
    if state.over:
        lines.append(who_won(state.scores, names))
    elif state.to_move is None:
        lines.append(_("A card or a throw is due."))
    else:
        lines.append(_("{name} is to move.", name=names[table.setup.decider(state).seat]))
    return Report(
        {"over": state.over, "scores": state.scores, "winners": state.winners, "to_move": state.to_move}, lines
    )


def _hint(arguments: Namespace) -> Report:
    table = table_in(arguments.file)
    state, seat = table.state, table.setup.decider(table.state).seat
    hints = [each.hint_for(seat) for each in ranked_for(table.game, state, seat)] if state.choices() else []
    width = max((len(hint.move) for hint in hints), default=0)
    lines = [
        f"{hint.move:{width}}{'' if hint.chance is None else percent(hint.chance, 1):>9}   "
        + _("wins {chance}", chance=roughly(hint.win))
        for hint in hints
    ]
    return Report([asdict(hint) for hint in hints], lines or [_("No seat is to move.")])


COMMANDS = (
    Command("replay", "check a record, or each in a backup, and print how the game stands", file_argument, _replay),
    Command("hint", "every legal move at the end of a record, with its chance", file_argument, _hint),
)
