"""Says which screen an address shows."""

from collections.abc import Callable
from contextlib import suppress

from knobel.core.errors import N_, KnobelError
from knobel.screens.board.opening import game_screen, practice_screen
from knobel.screens.board.puzzle.daily_screen import DailyPuzzles
from knobel.screens.board.puzzle.mistakes_screen import MistakePuzzles
from knobel.screens.call.screen import CallGame
from knobel.screens.decks.editor_screen import DeckEditor
from knobel.screens.decks.list_screen import DeckList
from knobel.screens.frame.address import Address
from knobel.screens.frame.screen import Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.game_list.screen import GameList
from knobel.screens.join.opening import join_screen
from knobel.screens.lab.screen import LabPage
from knobel.screens.ladder.challenge_screen import ChallengePage
from knobel.screens.ladder.screen import Ladder
from knobel.screens.more import MorePage
from knobel.screens.pad.new_pad import NewPad
from knobel.screens.pad.screen import PadPage
from knobel.screens.puzzle_days import Archive
from knobel.screens.review.screen import ReviewPage
from knobel.screens.rules_page import RulesPage
from knobel.screens.settings import SettingsPage
from knobel.screens.setup.new_game import from_link, lesson
from knobel.screens.setup.screen import SetupPage
from knobel.screens.start import StartPage
from knobel.screens.storage import StoragePage
from knobel.table.setup import Kind


def _stored_game(visit: Visit, address: Address) -> Screen:
    listed = visit.games.listing(address["id"])
    if listed and listed.record and listed.record.setup.kind is Kind.PAD:
        with suppress(KnobelError):  # the board's page tells what is damaged
            return PadPage(visit, address)
    return game_screen(visit, address)


_SCREENS: dict[str, Callable[[Visit, Address], Screen]] = {
    "": StartPage,
    "more": MorePage,
    "setup": SetupPage,
    "game": _stored_game,
    "pad": NewPad,
    "practice": practice_screen,
    "daily": DailyPuzzles,
    "call": CallGame,
    "archive": Archive,
    "mistakes": MistakePuzzles,
    "join": join_screen,
    "games": GameList,
    "ladder": Ladder,
    "challenge": ChallengePage,
    "lab": LabPage,
    "decks": DeckList,
    "deck": DeckEditor,
    "review": ReviewPage,
    "rules": RulesPage,
    "settings": SettingsPage,
    "storage": StoragePage,
}
# These make a game and give way to its address.
_STARTERS: dict[str, Callable[[Visit, Address], None]] = {"new": from_link, "learn": lesson}


def screen_for(visit: Visit, address: Address) -> Screen:
    if address.screen in _STARTERS:
        _STARTERS[address.screen](visit, address)
        return StartPage(visit, address)
    if address.screen not in _SCREENS:
        raise KnobelError(N_("Knobel has no page “{page}”."), page=address.screen)
    return _SCREENS[address.screen](visit, address)
