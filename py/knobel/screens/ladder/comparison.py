"""Compares how several people did with one deal."""

from collections.abc import Sequence

import htpy as h

from knobel.coach.grade import grade_name
from knobel.coach.words import aided_note
from knobel.screens.ladder.challenge import Attempt
from knobel.table.names import shown_names
from knobel.table.setup import Setup
from knobel.widgets.language import _


def comparison(deal: Setup, own: Attempt | None, others: Sequence[Attempt]) -> h.Element:
    """The reader's own result comes first."""
    labelled = [(own, own.name if own.is_named else _("You"))] if own else []
    labelled += [(each, each.name if each.is_named else _("No name")) for each in others]
    names = shown_names([name for _attempt, name in labelled])
    return h.table(".numbers.comparison", id="comparison")[
        h.tr[(h.th(scope="col")[title] for title in (_("Player"), _("Against the bots")))],
        (
            _row(deal, attempt, name, is_own=bool(own) and place == 0)
            for place, ((attempt, _label), name) in enumerate(zip(labelled, names, strict=True))
        ),
    ]


def _row(deal: Setup, attempt: Attempt, name: str, is_own: bool) -> h.Element:
    facts = [
        _("You") if is_own and attempt.is_named else "",
        grade_name(attempt.accuracy) if attempt.accuracy else "",
        aided_note() if attempt.aided else "",
    ]
    return h.tr[
        h.th(scope="row")[h.bdi[name], h.small[" · ".join(filter(None, facts))]],
        h.td["{}\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}{}".format(*_own_and_best_other(deal, attempt))],
    ]


def verdict(deal: Setup, own: Attempt, theirs: Attempt) -> str:
    """Compares the leads over the best bot: where a game ends at a target, two winners score much the same."""
    (own_score, own_rival), (their_score, their_rival) = (_own_and_best_other(deal, each) for each in (own, theirs))
    ahead, [name] = (own_score - own_rival) - (their_score - their_rival), shown_names([theirs.name])
    if ahead == 0:
        return _("You did as well as {name}.", name=name) if theirs.is_named else _("You did equally well.")
    if ahead > 0:
        return _("You did better than {name}!", name=name) if theirs.is_named else _("You did better!")
    return _("{name} did better.", name=name) if theirs.is_named else _("The other result is better.")


def _own_and_best_other(deal: Setup, attempt: Attempt) -> tuple[int, int]:
    others = list(attempt.scores)
    return others.pop(deal.people[0].seat), max(others)
