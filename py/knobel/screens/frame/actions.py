"""Defines the actions that any screen may offer."""

from dataclasses import dataclass

from knobel.widgets.actions import Action


@dataclass(frozen=True)
class Dismiss(Action):
    pass


@dataclass(frozen=True)
class Go(Action):
    address: str


@dataclass(frozen=True)
class Set(Action):
    setting: str
    value: str


@dataclass(frozen=True)
class Export(Action):
    game_id: str


@dataclass(frozen=True)
class Share(Action):
    game_id: str


@dataclass(frozen=True)
class ExportAll(Action):
    pass


@dataclass(frozen=True)
class ShareAll(Action):
    pass


@dataclass(frozen=True)
class NotCopied(Action):
    """The browser would neither share nor copy a control's link."""


@dataclass(frozen=True)
class PostponeBackup(Action):
    pass


@dataclass(frozen=True)
class Import(Action):
    """The file's content comes with the request."""

    file_name: str


@dataclass(frozen=True)
class TooLarge(Action):
    """The page does not even read a file that is past its field's limit."""

    limit: int
