"""How several people did with one deal, side by side."""

from collections.abc import Sequence

import htpy as h

from knobel.coach import grade
from knobel.coach.words import aided_note
from knobel.screens.parts.challenge import Attempt
from knobel.table.names import shown_names
from knobel.table.setup import Setup
from knobel.widgets.language import _


def grade_in_words(setup: Setup, loss: float) -> str:
    return grade.grade_name(setup.game, len(setup.seats), loss)


def comparison(deal: Setup, attempts: Sequence[Attempt]) -> h.Element:
    names = shown_names([attempt.name for attempt in attempts])
    return h.table(".numbers.comparison", id="comparison")[
        h.tr[(h.th(scope="col")[title] for title in (_("Player"), _("Against the bots"), _("Grade")))],
        (
            h.tr[
                h.th(scope="row")[h.bdi[name]],
                h.td["{}\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}{}".format(*_own_and_best_other(deal, attempt))],
                h.td[
                    "…" if attempt.loss is None else grade_in_words(deal, attempt.loss),
                    attempt.aided and [h.br, h.small[aided_note()]],
                ],
            ]
            for name, attempt in zip(names, attempts, strict=True)
        ),
    ]


def verdict(deal: Setup, own: Attempt, theirs: Attempt) -> str:
    """By the lead over the best bot: where a game ends at a target, two winners have much the same score."""
    (own_score, own_rival), (their_score, their_rival) = (_own_and_best_other(deal, each) for each in (own, theirs))
    ahead, [name] = (own_score - own_rival) - (their_score - their_rival), shown_names([theirs.name])
    if ahead == 0:
        return _("You did as well as {name}.", name=name)
    return _("You did better than {name}!", name=name) if ahead > 0 else _("{name} did better.", name=name)


def _own_and_best_other(deal: Setup, attempt: Attempt) -> tuple[int, int]:
    others = list(attempt.scores)
    return others.pop(deal.people[0].seat), max(others)
