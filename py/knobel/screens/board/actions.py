"""What a tap on the board may ask for, besides a move and what the widgets send."""

from knobel.widgets.actions import Action


class Insist(Action):
    """As `Submit`, over the tutor's objection."""

    seat: int
    submission: str


class Reconsider(Action):
    """The answer "no" to the tutor, or to the question whether to undo."""


class AskToUndo(Action):
    pass


class PickBest(Action):
    pass


class BeginCard(Action):
    """Opens the keys for a real card."""


class EnterCard(Action):
    pass


class Pause(Action):
    pass


class GoOn(Action):
    pass


class Rematch(Action):
    pass


class OpenCopy(Action):
    """Of a damaged game."""


class Skip(Action):
    """To the next question for a person."""


class ShowResult(Action):
    pass


class SetHelp(Action):
    seat: int
    level: str


class CorrectEntry(Action):
    """Puts the throw or the card that is in the keys in the place of the earlier one."""


class ResumeFromEntry(Action):
    """As `CorrectEntry`, but takes back all the later moves."""


class ConfirmCorrection(Action):
    """The answer "yes" to the warning that later moves would be taken back."""


class TakeBackCorrection(Action):
    pass
