"""The beans that the dice of any edition may show, and their words."""

from knobel.core.dice import DiceSet, DieKind, FaceWords, GoalPhrases
from knobel.core.errors import N_, NN_, NP_
from knobel.core.spelling import inflected

_COLOURS = {
    "black": FaceWords(N_("black"), NP_("before bean", "black"), spellings=inflected("schwarz")),
    "blue": FaceWords(N_("blue"), NP_("before bean", "blue"), spellings=inflected("blau")),
    "green": FaceWords(N_("green"), NP_("before bean", "green"), spellings=inflected("grün", "grun")),
    "orange": FaceWords(N_("orange"), NP_("before bean", "orange"), spellings=("orange", *inflected("orangen"))),
    "purple": FaceWords(
        N_("purple"), NP_("before bean", "purple"), spellings=("lila", "violet", *inflected("violett"))
    ),
    "red": FaceWords(N_("red"), NP_("before bean", "red"), spellings=inflected("rot")),
    "yellow": FaceWords(N_("yellow"), NP_("before bean", "yellow"), spellings=inflected("gelb")),
}
_PHRASES = GoalPhrases(
    counted=NN_("{n} {faces} bean", "{n} {faces} beans"),
    counted_before_more=N_("{n} {faces}"),
    different=NN_("any one bean", "{n} different beans"),
    only=N_("only {faces} beans"),
    none=N_("no {faces} bean"),
)


def bean_dice(first: DieKind, second: DieKind, second_tries: int = 0) -> DiceSet:
    """Every edition has two kinds of dice. In a move, the first stands before the bar."""
    words = {face: words for face, words in _COLOURS.items() if face in first.faces + second.faces}
    return DiceSet(
        (first, second),
        words,
        _PHRASES,
        neutral_body="any",
        goals_drawn_by="knobel.beans.board.order_picture",
        second_tries=second_tries,
    )
