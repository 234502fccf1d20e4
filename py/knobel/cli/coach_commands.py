"""`knobel review` and `knobel verify`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import asdict

from tqdm import tqdm

from knobel.api.records import table_in
from knobel.cli.common import Command, Report, file_argument
from knobel.coach import words
from knobel.coach.fairness import expected_moves, verdict_lines, verdict_on
from knobel.coach.grade import grade_in
from knobel.coach.review import Review, moments
from knobel.coach.slips import slips_in
from knobel.table.seed import Seed
from knobel.table.table import Table
from knobel.widgets.charts import text_graph
from knobel.widgets.language import _, percent, translate

_MISMATCH = 1


def _review(arguments: Namespace) -> Report:
    table = table_in(arguments.file)
    review = Review(list(tqdm(moments(table), total=len(table.states), unit="move", disable=None, leave=False)))
    seats = range(len(table.setup.seats))
    data = {
        "chances": [moment.outlook for moment in review.moments],
        "seats": [_seat_data(table, review, seat) for seat in seats],
    }
    return Report(data, [line for seat in seats for line in _seat_lines(table, review, seat)])


def _seat_data(table: Table, review: Review, seat: int) -> dict[str, object]:
    costliest = [
        {
            "number": step + 1,
            "move": str(decision.chosen.move),
            "better": str(decision.best.move) or None,
            "loss": decision.loss,
        }
        for step, decision in review.costliest(seat)
    ]
    slips = slips_in(table.game, review.decisions(seat).values())
    return {
        "name": table.setup.seats[seat].name,
        **asdict(review.split(seat)),
        "loss_per_decision": review.loss_per_decision(seat),
        "grade": grade_in(table.setup, review.loss_per_decision(seat)) or None,
        "aided": seat in table.record.aided,
        "slips": [{"kind": slip.kind, "slip": slip.title, "share": share} for slip, share in slips.shares.items()],
        "diagnosis": translate(slips.habit.diagnosis) if slips.habit else None,
        "costliest": costliest,
    }


def _seat_lines(table: Table, review: Review, seat: int) -> list[str]:
    parts = words.split_rows(review.split(seat))
    lines = [
        table.setup.names[seat],
        "  " + text_graph([moment.outlook[seat] for moment in review.moments]),
        "  " + " · ".join(f"{title} {figure}" for title, figure in parts),
        *(f"  {line}" for line in _grade_lines(table, review, seat) if line),
    ]
    for step, decision in review.costliest(seat):
        state = table.states[step]
        lines.append("  " + _("Move {number}: {cause}", number=step + 1, cause=words.cost(table.game, state, decision)))
        lines.append("    " + _("Better: {move}", move=words.move_name(table.game, state, decision.best.move)))
    return [*lines, ""]


def _grade_lines(table: Table, review: Review, seat: int) -> list[str]:
    loss, slips = review.loss_per_decision(seat), slips_in(table.game, review.decisions(seat).values())
    grade = grade_in(table.setup, loss)
    kinds = " · ".join(f"{translate(kind)} {percent(share)}" for kind, share in slips.by_kind.items() if share)
    return [
        grade and _("Grade: {grade}", grade=grade),
        words.aided_note() if seat in table.record.aided else "",
        words.loss_line(loss),
        kinds and f"{_('Where the loss comes from')}: {kinds}",
        translate(slips.habit.diagnosis) if slips.habit else "",
    ]


def _hash(text: str) -> str:
    """An empty one, as from a shell variable that is not set, would match every seed."""
    if not text.strip():
        raise ArgumentTypeError("is empty, so there is nothing to compare")
    return text.strip().lower()


def _verify_arguments(parser: ArgumentParser) -> None:
    file_argument(parser)
    parser.add_argument("--hash", type=_hash, help="the seed's hash as the game showed it, or its beginning")


def _verify(arguments: Namespace) -> Report:
    table = table_in(arguments.file)
    expected = tqdm(expected_moves(table), total=table.step, unit="move", disable=None, leave=False)
    verdict, fingerprint = verdict_on(table, expected), Seed(table.setup.seed or "").fingerprint
    same_seed = fingerprint.startswith(arguments.hash or "")
    found = verdict_lines(verdict) if same_seed else [_("The check failed."), _("That is not the hash that you gave.")]
    lines = [_("Hash of the seed: {hash}", hash=fingerprint), *found]
    ok = same_seed and not verdict.mismatches
    return Report({"ok": ok, "hash": fingerprint, **asdict(verdict)}, lines, 0 if ok else _MISMATCH)


COMMANDS = (
    Command("review", "split a game into luck and play, and find its costliest decisions", file_argument, _review),
    Command("verify", "recompute every throw and card of a record from its seed", _verify_arguments, _verify),
)
