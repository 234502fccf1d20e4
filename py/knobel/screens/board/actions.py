"""What a tap on the board may ask for, besides a move and what the widgets send."""

from dataclasses import dataclass

from knobel.widgets.actions import Action


@dataclass(frozen=True)
class Insist(Action):
    """As `Submit`, over the tutor's objection."""

    seat: int
    submission: str


@dataclass(frozen=True)
class Reconsider(Action):
    """The answer "no" to the tutor, or to the question whether to undo."""


@dataclass(frozen=True)
class AskToUndo(Action):
    pass


@dataclass(frozen=True)
class PickBest(Action):
    pass


@dataclass(frozen=True)
class BeginCard(Action):
    """Opens the keys for a real card."""


@dataclass(frozen=True)
class EnterCard(Action):
    pass


@dataclass(frozen=True)
class Pause(Action):
    pass


@dataclass(frozen=True)
class GoOn(Action):
    pass


@dataclass(frozen=True)
class Rematch(Action):
    pass


@dataclass(frozen=True)
class OpenCopy(Action):
    """Of a damaged game."""


@dataclass(frozen=True)
class Skip(Action):
    """To the next question for a person."""


@dataclass(frozen=True)
class ShowResult(Action):
    pass


@dataclass(frozen=True)
class SetHelp(Action):
    seat: int
    level: str


@dataclass(frozen=True)
class CorrectEntry(Action):
    """Puts the throw or the card that is in the keys in the place of the earlier one."""


@dataclass(frozen=True)
class ResumeFromEntry(Action):
    """As `CorrectEntry`, but takes back all the later moves."""


@dataclass(frozen=True)
class ConfirmCorrection(Action):
    """The answer "yes" to the warning that later moves would be taken back."""


@dataclass(frozen=True)
class TakeBackCorrection(Action):
    pass
