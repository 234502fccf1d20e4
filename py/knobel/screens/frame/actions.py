"""Defines the actions that any screen may offer."""

from knobel.widgets.actions import Action


class Dismiss(Action):
    """Closes the notice."""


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
    """Offers a backup as a download."""


class ShareAll(Action):
    """Hands a backup to the phone's share sheet."""


class NotCopied(Action):
    """The browser would neither share nor copy a control's link."""


class PostponeBackup(Action):
    """Ends the reminder of a backup for now."""


class Import(Action):
    """The file's content comes with the request."""

    file_name: str


class TooLarge(Action):
    """The page does not even read a file that is past its field's limit."""

    limit: int
