"""Says what a few calls say about their caller. A leaning is named only if chance would seldom produce it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from knobel.core.errors import N_
from knobel.widgets.language import _, translate

_FEWEST_CALLS = 4
_LEAST_LEANING = 5  # in 100
_STANDARD_ERRORS = 3.5  # so many, because five groups are tried and each is small


@dataclass(frozen=True)
class ScoredCall:
    value: int  # in 100
    chance: float
    is_one_throw: bool

    @property
    def error(self) -> int:
        """Returns how far the call is from the chance as it is shown. It is above 0 for a call that was too high."""
        return self.value - round(100 * self.chance)


# Which calls belong to a group, and what is said if they are too high, or too low.
_GROUPS: tuple[tuple[Callable[[ScoredCall], bool], str, str], ...] = (
    (lambda call: True, N_("You overrated the dice all round."), N_("You underrated the dice all round.")),
    (
        lambda call: call.is_one_throw,
        N_("You overrated what one throw can do."),
        N_("You underrated what one throw can do."),
    ),
    (lambda call: not call.is_one_throw, N_("You overrated throwing again."), N_("You underrated throwing again.")),
    (lambda call: call.chance < 1 / 3, N_("You overrated long shots."), N_("You underrated long shots.")),
    (lambda call: call.chance > 1 / 2, N_("You overrated good chances."), N_("You underrated good chances.")),
)


def tendency(calls: Sequence[ScoredCall]) -> tuple[str, str] | None:
    """Returns the clearest leaning in words, and the figures that bear it out."""
    groups = [([call.error for call in calls if belongs(call)], high, low) for belongs, high, low in _GROUPS]
    errors, high, low = max(groups, key=lambda group: _clearness(group[0]))
    if _clearness(errors) < _STANDARD_ERRORS:
        return None
    mean = round(sum(errors) / len(errors))
    if mean > 0:
        return translate(high), _("Those {n} calls were {off} points too high on average.", n=len(errors), off=mean)
    return translate(low), _("Those {n} calls were {off} points too low on average.", n=len(errors), off=-mean)


def _clearness(errors: Sequence[int]) -> float:
    """Returns how many standard errors their mean is from 0. Rounding alone makes the spread about 1."""
    if len(errors) < _FEWEST_CALLS or abs(mean := sum(errors) / len(errors)) < _LEAST_LEANING:
        return 0
    variance = sum((error - mean) ** 2 for error in errors) / (len(errors) - 1)
    return float(abs(mean) / (max(variance, 1) / len(errors)) ** 0.5)
