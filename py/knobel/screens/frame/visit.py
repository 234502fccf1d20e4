"""Holds everything that outlives a screen."""

from dataclasses import dataclass

from knobel.coach.puzzle_mistakes import Mistakes
from knobel.evening.evenings import Evenings
from knobel.games import Game
from knobel.screens.frame.network import Network
from knobel.screens.frame.request import Request
from knobel.screens.frame.reviews import Reviews
from knobel.storage.deck_file import DeckFile
from knobel.storage.importing import Importer
from knobel.storage.ladder_ledger import LadderLedger
from knobel.storage.puzzle_days import PuzzleDays
from knobel.storage.saved_decks import SavedDecks
from knobel.storage.saved_games import SavedGames
from knobel.storage.settings import Settings
from knobel.storage.shared_tables import SharedTables
from knobel.storage.store import Store
from knobel.widgets.controls import Control


@dataclass(frozen=True)
class Notice:
    text: str
    offer: Control | None = None
    stays: bool = False  # until it is dismissed, rather than until the next tap
    shown_by: str = ""  # the id of a game whose own board says the same, so that it is dropped there


@dataclass
class Effects:
    """Holds what one request asks of the page, besides painting."""

    go: dict[str, str] | None = None
    file: dict[str, object] | None = None
    if_no_room: Notice | None = None  # shown in place of the usual refusal, if the writes do not fit


class Visit:
    """The services last for as long as the page is open. `request` and `effects` are new with each tap."""

    def __init__(self) -> None:
        self.request = Request()
        self.effects = Effects()

        self.store = Store()
        self.games = SavedGames(self.store)
        self.decks = SavedDecks(self.store)
        self.settings = Settings(self.store)
        self.tables = SharedTables(self.store, self.games)
        self.evenings = Evenings(self.store, self.games, self.tables)
        self.days = PuzzleDays(self.store)
        self.ladder = LadderLedger(self.store)
        self.mistakes = Mistakes(self.store)
        self.reviews = Reviews(self.mistakes)
        self.network = Network()

        self.notice: Notice | None = None
        self.importing: Importer | None = None
        self.previewed_deck: tuple[DeckFile, str] | None = None  # with its file's name; it waits while room is made

    def games_after(self, game_id: str, played: Game) -> list[Game]:
        """Returns the games to go on with. An evening stays with the editions that it has played."""
        evening = self.evenings.of_game(game_id)
        return self.settings.games(*(each.result.game for each in (evening.games if evening else ())), played)

    def go(self, address: str, history: str = "push") -> None:
        self.effects.go = {"address": address, "history": history}
