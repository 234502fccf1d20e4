"""The dice of Bidding Dice, and their words."""

from knobel.core.dice import DiceSet, DieKind, FaceWords, GoalPhrases
from knobel.core.errors import NN_

_NUMBERS = {
    "1": FaceWords(counted=NN_("a one", "{n} ones")),
    "2": FaceWords(counted=NN_("a two", "{n} twos")),
    "3": FaceWords(counted=NN_("a three", "{n} threes")),
    "4": FaceWords(counted=NN_("a four", "{n} fours")),
    "5": FaceWords(counted=NN_("a five", "{n} fives")),
    "6": FaceWords(counted=NN_("a six", "{n} sixes")),
}
_PHRASES = GoalPhrases(different=NN_("any one die", "{n} different numbers"))
DICE = DiceSet((DieKind("pips", tuple("123456"), 6),), _NUMBERS, _PHRASES)
