"""The addresses that show a board."""

from knobel.core.errors import N_, KnobelError
from knobel.core.spelling import whole_number
from knobel.screens.board.damaged import DamagedGame
from knobel.screens.board.keeping import InStorage
from knobel.screens.board.practice import PracticeBoard
from knobel.screens.board.screen import Board
from knobel.screens.board.shared.playback import Playback
from knobel.screens.board.shared.screen import SharedBoard
from knobel.screens.board.teaching import LessonBoard
from knobel.screens.frame.address import Address
from knobel.screens.frame.screen import Screen
from knobel.screens.frame.visit import Visit
from knobel.table.table import Table


def game_screen(visit: Visit, address: Address) -> Screen:
    if (text := visit.games.text(address["id"])) is None:
        raise KnobelError(
            N_(
                "That game is not stored in this browser. "
                "A game on several phones needs its invitation: any player finds it under “Who plays”."
            )
        )
    try:
        if shared := visit.tables.get(address["id"]):
            return SharedBoard(visit, address, Playback(visit, shared))
        keeping = InStorage(visit, address["id"])
        return (LessonBoard if keeping.table.setup.mode.has_tips else Board)(visit, address, keeping)
    except KnobelError as fault:
        return DamagedGame(visit, address, text, fault)


def practice_screen(visit: Visit, address: Address) -> Screen:
    played = Table(visit.games.record(address["id"]))
    if not played.state.over:
        raise KnobelError(N_("A game is reviewed when it is over."))
    return PracticeBoard(visit, address, played, whole_number(address["step"]) or 0)
