"""Does what any screen may offer."""

from knobel.core import files, limits
from knobel.core.errors import N_, KnobelError
from knobel.screens.frame import actions
from knobel.screens.frame.address import link
from knobel.screens.frame.backups import offer_backup, offer_file, postpone_reminder
from knobel.screens.frame.visit import Notice, Visit
from knobel.storage import settings
from knobel.storage.backup import exported, read_backup
from knobel.storage.deck_file import DeckFile, read_deck_file
from knobel.storage.importing import Importer
from knobel.widgets.actions import Action, Say


def act(visit: Visit, action: Action) -> None:
    """Does a common action. Any other was meant for a screen that has been left since, and is dropped."""
    match action:
        case Say(text) if visit.request.form.get("passed-on") != "shared":  # a link that was shared was not copied
            visit.notice = Notice(text)
        case actions.Dismiss():
            visit.notice = None
        case actions.Go(address):
            visit.notice = None
            visit.go(address)
        case actions.Set(name, value) if value in settings.CHOICES.get(name, ()):
            visit.settings.update({name: value})
        case actions.Export(game_id) | actions.Share(game_id):
            text = exported(visit.games.stored(game_id))
            offer_file(visit, game_id, "json", text, share=isinstance(action, actions.Share))
        case actions.ExportAll() | actions.ShareAll():
            offer_backup(visit, share=isinstance(action, actions.ShareAll))
        case actions.NotCopied():
            raise KnobelError(N_("This browser did not let Knobel copy that. Please try again."))
        case actions.PostponeBackup():
            postpone_reminder(visit)
        case actions.Import(file_name):
            _take_file(visit, file_name)
        case actions.TooLarge(limit):
            raise KnobelError(N_("This is larger than the limit of {limit} kB."), limit=limit // 1000)


def _take_file(visit: Visit, file_name: str) -> None:
    """Imports a backup or previews a deck, whichever button the file was chosen with."""
    text = files.text_of(visit.request.upload, limits.BACKUP_BYTES)
    if files.is_json(text):
        _begin_import(visit, text)
    elif len(text) <= limits.DECK_BYTES and (deck := _deck_in(text)):
        visit.previewed_deck = deck, file_name
        visit.go(link("decks", view="file"))
    else:
        raise KnobelError(N_("This file holds neither a backup nor a game, nor the cards of a deck."))


def _deck_in(text: str) -> DeckFile | None:
    deck = read_deck_file(text)
    return deck if any(line.card for line in deck.lines) else None


def _begin_import(visit: Visit, text: str) -> None:
    if visit.importing:
        raise KnobelError(N_("Another import is still under way."))
    backup = read_backup(text)
    visit.notice = None
    visit.importing = Importer(backup, visit.store, visit.games, visit.decks, visit.settings)
