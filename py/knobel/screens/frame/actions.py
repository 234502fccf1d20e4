"""Defines the actions that any screen may offer."""

from knobel.widgets.actions import Action


class Dismiss(Action):
    pass


class Go(Action):
    address: str


class Set(Action):
    setting: str
    value: str


class Export(Action):
    game_id: str


class Share(Action):
    game_id: str


class ExportAll(Action):
    pass


class ShareAll(Action):
    pass


class NotCopied(Action):
    """The browser would neither share nor copy a control's link."""


class PostponeBackup(Action):
    pass


class Import(Action):
    """The file's content comes with the request."""

    file_name: str


class TooLarge(Action):
    """The page does not even read a file that is past its field's limit."""

    limit: int
