"""`knobel review` and `knobel verify`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import asdict

from tqdm import tqdm

from knobel.api.records import table_in
from knobel.cli.common import Command, Output, file_argument
from knobel.coach import words
from knobel.coach.explanation import explain, key_decisions
from knobel.coach.fairness import verdict_lines, verify
from knobel.coach.grade import accuracy_of, grade_basis, grade_line, grade_name
from knobel.coach.review import Review, moments
from knobel.coach.rule_costs import rule_costs
from knobel.coach.why_it_ended import why_it_ended
from knobel.table.seed import Seed
from knobel.table.table import Table
from knobel.widgets.charts import text_graph
from knobel.widgets.language import _

_MISMATCH = 1


def _review(arguments: Namespace) -> Output:
    table = table_in(arguments.file)
    review = Review(list(tqdm(moments(table), total=len(table.states), unit="move", disable=None, leave=False)))
    seats = range(len(table.setup.seats))
    data = {
        "chances": [moment.outlook for moment in review.moments],
        "seats": [_seat_data(table, review, seat) for seat in seats],
    }
    return Output(data, [line for seat in seats for line in _seat_lines(table, review, seat)])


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
    costs = rule_costs(review.decisions(seat).values())
    total = sum(costs.values())
    return {
        "name": table.setup.seats[seat].name,
        **asdict(review.split(seat)),
        "loss_per_decision": review.loss_per_decision(seat),
        "grade": grade_name(accuracy_of(review.decisions(seat).values())) or None,
        "aided": seat in table.record.aided,
        "slips": [{"kind": rule.key, "slip": rule.title, "share": cost / total} for rule, cost in costs.items()],
        "diagnosis": next((words.rule_heading(table.game, rule) for rule in costs), None),
        "costliest": costliest,
    }


def _seat_lines(table: Table, review: Review, seat: int) -> list[str]:
    game, places = table.game, words.place_names(table)
    lines = [why_it_ended(table, review, seat)]
    for step, decision in key_decisions(review, seat):
        state = table.states[step]
        found = explain(game, state, decision)
        lines += [
            f"{places[step]}: {words.objection(game, state, decision)}",
            "  " + _("Better: {move}", move=words.move_name(game, state, found.better)),
            "" if found.card_allows_it else f"  {found.card_falls_short}",
        ]
    accuracy = accuracy_of(review.decisions(seat).values())
    lines += [
        grade_line(accuracy),
        words.aided_note() if seat in table.record.aided else "",
        grade_basis(accuracy),
        text_graph([moment.outlook[seat] for moment in review.moments]),
        " · ".join(f"{title} {figure}" for title, figure in words.split_rows(review.split(seat))),
    ]
    return [table.setup.names[seat], *(f"  {line}" for line in lines if line.strip()), ""]


def _hash(text: str) -> str:
    """Refuses an empty hash, as from a shell variable that is not set, since it would match every seed."""
    if not text.strip():
        raise ArgumentTypeError("is empty, so there is nothing to compare")
    return text.strip().lower()


def _verify_arguments(parser: ArgumentParser) -> None:
    file_argument(parser)
    parser.add_argument("--hash", type=_hash, help="the seed's hash as the game showed it, or its beginning")


def _verify(arguments: Namespace) -> Output:
    table = table_in(arguments.file)
    verdict = verify(table, lambda moves: tqdm(moves, total=table.step, unit="move", disable=None, leave=False))
    fingerprint = Seed(table.setup.seed or "").fingerprint
    same_seed = fingerprint.startswith(arguments.hash or "")
    found = verdict_lines(verdict) if same_seed else [_("The check failed."), _("That is not the hash that you gave.")]
    lines = [_("Hash of the seed: {hash}", hash=fingerprint), *found]
    ok = same_seed and not verdict.mismatches
    return Output({"ok": ok, "hash": fingerprint, **asdict(verdict)}, lines, 0 if ok else _MISMATCH)


COMMANDS = (
    Command("review", "say why a game was won or lost, and which decisions mattered", file_argument, _review),
    Command("verify", "recompute every throw and card of a record from its seed", _verify_arguments, _verify),
)
