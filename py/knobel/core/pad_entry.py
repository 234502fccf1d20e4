"""One stroke on a score pad, such as `made 0,2` or `score 1 7`. docs/score-pad.md lists them."""

from dataclasses import dataclass

from knobel.core import limits
from knobel.core.errors import N_, KnobelError
from knobel.core.spelling import whole_number

CARD, SCORE = "card", "score"  # the verbs of every game
MOST_POINTS = 9_999
_NOBODY = "-"


@dataclass(frozen=True)
class Entry:
    verb: str
    seats: tuple[int, ...] = ()
    detail: str = ""  # a number or a card

    def __str__(self) -> str:
        return f"{self.verb} {','.join(map(str, self.seats)) or _NOBODY} {self.detail}".rstrip()

    @property
    def seat(self) -> int:
        if len(self.seats) != 1:
            raise unknown_entry(self)
        return self.seats[0]

    def number(self, lowest: int, highest: int) -> int:
        number = whole_number(self.detail)
        if number is None or not lowest <= number <= highest:
            reason = N_("“{text}” is not a whole number from {lowest} to {highest}.")
            raise KnobelError(reason, text=self.detail, lowest=lowest, highest=highest)
        return number


def unknown_entry(entry: object) -> KnobelError:
    return KnobelError(N_("“{entry}” is no entry of this score pad."), entry=entry)


def read_entry(text: object, seats: int) -> Entry:
    if not isinstance(text, str) or len(text) > limits.MOVE_LENGTH:
        raise unknown_entry(text)
    verb, who, detail = [*text.split(" ", 2), "", ""][:3]
    named = set() if who == _NOBODY else set(who.split(","))
    if not named <= set(map(str, range(seats))):
        raise unknown_entry(text)
    return Entry(verb, tuple(sorted(map(int, named))), detail)
