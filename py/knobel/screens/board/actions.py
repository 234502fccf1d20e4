"""Defines what a tap on the board may ask for, besides a move and what the widgets send."""

from knobel.widgets.actions import Action


class Insist(Action):
    """Makes the move although the tutor has objected to it."""

    seat: int
    submission: str


class Reconsider(Action):
    """Answers "no" to the tutor, or to the question whether to undo."""


class AskToUndo(Action):
    """Asks before an undo that would take back other moves too."""


class PickBest(Action):
    """Picks the dice or the bid of the best move."""


class BeginCard(Action):
    """Opens the keys for a real card."""


class EnterCard(Action):
    """Takes the card that is in the keys."""


class Pause(Action):
    """Makes the bots wait."""


class GoOn(Action):
    """Ends the pause."""


class Rematch(Action):
    """Begins a new game with the same players."""


class OpenCopy(Action):
    """Opens a copy of a damaged game, up to its last good move."""


class Skip(Action):
    """Skips ahead to the next question for a person."""


class ShowResult(Action):
    """Leaves the last position for the result."""


class SetHelp(Action):
    seat: int
    level: str


class OpenLab(Action):
    """Opens the position in the odds lab, which counts as help."""


class CorrectEntry(Action):
    """Puts the throw or the card that is in the keys in the place of the earlier one."""


class ResumeFromEntry(Action):
    """Corrects the entry as `CorrectEntry` does, and takes back all the later moves."""


class ConfirmCorrection(Action):
    """Answers "yes" to the warning that later moves would be taken back."""


class TakeBackCorrection(Action):
    """Brings back the game as it was before the last correction."""
