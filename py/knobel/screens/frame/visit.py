"""Everything that outlives a screen."""

from dataclasses import dataclass
from datetime import date

from knobel.coach.puzzle_mistakes import Mistakes
from knobel.screens.frame.network import Network
from knobel.screens.frame.reviews import Reviews
from knobel.storage.deck_file import DeckFile
from knobel.storage.importing import Importer
from knobel.storage.puzzle_days import PuzzleDays
from knobel.storage.room import Room
from knobel.storage.saved_decks import SavedDecks
from knobel.storage.saved_games import SavedGames
from knobel.storage.settings import Settings
from knobel.storage.shared_tables import SharedTables
from knobel.storage.store import Store
from knobel.widgets.controls import Control


class OddsNotReady(Exception):
    """The action needs numpy, and is done again once that is in."""


@dataclass(frozen=True)
class Notice:
    text: str
    offer: Control | None = None
    stays: bool = False  # until it is dismissed, rather than until the next tap
    shown_by: str = ""  # the id of a game whose own board says the same, so that it is dropped there


@dataclass
class Effects:
    """What one request asks of the page, besides painting."""

    go: dict[str, str] | None = None
    file: dict[str, object] | None = None
    if_no_room: Notice | None = None  # shown in place of the usual refusal, if the writes do not fit


class Visit:
    def __init__(self) -> None:
        self.store = Store()
        self.games = SavedGames(self.store)
        self.decks = SavedDecks(self.store)
        self.settings = Settings(self.store)
        self.tables = SharedTables(self.store, self.games)
        self.network = Network()
        self.room = Room()
        self.importing: Importer | None = None
        self.previewed_deck: tuple[DeckFile, str] | None = None  # with its file's name; it waits while room is made
        self.days = PuzzleDays(self.store)
        self.mistakes = Mistakes(self.store)
        self.reviews = Reviews(self.mistakes)
        self.site = ""  # the page's address
        self.now = ""  # the local time, as in 2027-01-31T20:15:00
        self.time = 0  # in seconds since 1970
        self.revision = ""  # of the game that was on screen at the tap
        self.form: dict[str, str] = {}
        self.upload = b""
        self.odds_ready = False
        self.drives = False  # only one tab lets a game's bots move
        self.can_share = False
        self.notice: Notice | None = None
        self.effects = Effects()

    @property
    def today(self) -> date:
        """By the player's own clock."""
        return date.fromisoformat(self.now[:10]) if self.now else date.today()

    def go(self, address: str, history: str = "push") -> None:
        self.effects.go = {"address": address, "history": history}

    def need_odds(self) -> None:
        if not self.odds_ready:
            raise OddsNotReady
