"""Words the answers that a player of Bean Dice may leave for the others' turns."""

from knobel.beans.rules.moves import Harvest, Wait
from knobel.widgets.language import _


def question(name: str) -> str:
    return _("If {name} could harvest in another's turn", name=name)


def choices() -> dict[str, str]:
    return {Harvest.VERB: _("Harvest"), Wait.VERB: _("Wait as long as possible")}
