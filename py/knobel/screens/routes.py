"""Says which screen an address shows."""

from collections.abc import Callable
from contextlib import suppress
from pkgutil import resolve_name

from knobel.core.errors import N_, KnobelError
from knobel.screens.board.opening import game_screen, practice_screen
from knobel.screens.frame.address import Address
from knobel.screens.frame.screen import Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.setup.new_game import from_link, lesson
from knobel.screens.setup.screen import SetupPage
from knobel.screens.start import StartPage
from knobel.table.setup import Kind

_Opener = Callable[[Visit, Address], Screen | None]  # None if it has gone on to another address


def _imported_late(name: str) -> _Opener:
    """The screen is imported when it is first opened, so that the start does not pay for it."""
    return lambda visit, address: resolve_name(f"knobel.screens.{name}")(visit, address)


def _stored_game(visit: Visit, address: Address) -> Screen | None:
    listed = visit.games.listing(address["id"])
    if listed and listed.record and listed.record.setup.kind is Kind.PAD:
        with suppress(KnobelError):  # the board's page tells what is damaged
            return _imported_late("pad.screen:PadPage")(visit, address)
    return game_screen(visit, address)


_SCREENS: dict[str, _Opener] = {
    "": StartPage,
    "more": _imported_late("more:MorePage"),
    "setup": SetupPage,
    "new": from_link,
    "learn": lesson,
    "game": _stored_game,
    "pad": _imported_late("pad.new_pad:NewPad"),
    "practice": practice_screen,
    "daily": _imported_late("board.puzzle.daily_screen:DailyPuzzles"),
    "call": _imported_late("call.screen:CallGame"),
    "archive": _imported_late("puzzle_days:Archive"),
    "mistakes": _imported_late("board.puzzle.mistakes_screen:MistakePuzzles"),
    "join": _imported_late("join.opening:join_screen"),
    "gather": _imported_late("gathering.opening:gathering_screen"),
    "next": _imported_late("gathering.opening:go_on_after"),
    "tonight": _imported_late("evening.screen:TonightPage"),
    "games": _imported_late("game_list.screen:GameList"),
    "ladder": _imported_late("ladder.screen:Ladder"),
    "challenge": _imported_late("ladder.challenge_screen:ChallengePage"),
    "lab": _imported_late("lab.screen:LabPage"),
    "decks": _imported_late("decks.list_screen:DeckList"),
    "deck": _imported_late("decks.editor_screen:DeckEditor"),
    "review": _imported_late("review.screen:ReviewPage"),
    "rules": _imported_late("rules_page:RulesPage"),
    "crib": _imported_late("crib_page:CribPage"),
    "drill": _imported_late("board.puzzle.drill_screen:RuleDrill"),
    "settings": _imported_late("settings:SettingsPage"),
    "storage": _imported_late("storage:StoragePage"),
}


def screen_for(visit: Visit, address: Address) -> Screen:
    if address.screen not in _SCREENS:
        raise KnobelError(N_("Knobel has no page “{page}”."), page=address.screen)
    return _SCREENS[address.screen](visit, address) or StartPage(visit, address)
