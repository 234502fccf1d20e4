"""The commands that read the record of a game."""

from argparse import Namespace
from dataclasses import asdict

from knobel.api.arguments import file_text
from knobel.api.records import table_in
from knobel.cli.common import Command, Output, file_argument
from knobel.coach.review import ranked_for
from knobel.coach.words import who_won
from knobel.core import limits
from knobel.core.errors import KnobelError
from knobel.core.seats import leaders
from knobel.storage.backup import read_backup
from knobel.table.record import Record
from knobel.table.record_json import read_record
from knobel.table.score_pad import ScorePad
from knobel.table.setup import Kind
from knobel.table.table import Table
from knobel.widgets.language import _, percent, roughly, said


def _replay(arguments: Namespace) -> Output:
    backup = read_backup(file_text(arguments.file, limits.BACKUP_BYTES))
    if backup.is_one_game:
        return _how_it_stands(read_record(backup.games[0]))
    outputs = [_how_it_stands_or_fault(text) for text in backup.games]
    return Output([output.data for output in outputs], [line for output in outputs for line in (*output.lines, "")])


def _how_it_stands_or_fault(text: str) -> Output:
    try:
        return _how_it_stands(read_record(text))
    except KnobelError as fault:
        return Output({"error": said(fault)}, [said(fault)])


def _how_it_stands(record: Record) -> Output:
    setup, to_move = record.setup, None
    if setup.kind is Kind.PAD:
        tally = ScorePad(record).tally
        scores, over, status = tally.scores, tally.over, _("The game on this score pad is not over.")
    else:
        state = Table(record).state
        scores, over, to_move, status = state.scores, state.over, state.to_move, _("A card or a throw is due.")
        if to_move is not None:
            status = _("{name} is to move.", name=setup.names[setup.decider(state).seat])
    lines = [f"{name}: {setup.game.words.score(score)}" for name, score in zip(setup.names, scores, strict=True)]
    data = {"over": over, "scores": scores, "winners": leaders(scores) if over else (), "to_move": to_move}
    return Output(data, [*lines, who_won(scores, setup.names) if over else status])


def _hint(arguments: Namespace) -> Output:
    table = table_in(arguments.file)
    state, seat = table.state, table.setup.decider(table.state).seat
    hints = [each.hint_for(seat) for each in ranked_for(table.game, state, seat)] if state.choices() else []
    width = max((len(hint.move) for hint in hints), default=0)
    lines = [
        f"{hint.move:{width}}{'' if hint.chance is None else percent(hint.chance, 1):>9}   "
        + _("wins {chance}", chance=roughly(hint.win))
        for hint in hints
    ]
    return Output([asdict(hint) for hint in hints], lines or [_("No seat is to move.")])


COMMANDS = (
    Command("replay", "check a record, or each in a backup, and print how the game stands", file_argument, _replay),
    Command("hint", "every legal move at the end of a record, with its chance", file_argument, _hint),
)
