"""Opens the addresses that show a board, and gives each board a source, a mode and a viewer."""

from knobel.core.errors import N_, KnobelError
from knobel.core.spelling import whole_number
from knobel.screens.board.damaged import DamagedGame
from knobel.screens.board.lesson import LessonMode
from knobel.screens.board.mode import Mode
from knobel.screens.board.practice import PracticeMode
from knobel.screens.board.screen import Board
from knobel.screens.board.shared.big_screen import BigScreen
from knobel.screens.board.shared.source import Shared
from knobel.screens.board.shared.viewer import OwnPhone
from knobel.screens.board.source import InMemory, Stored
from knobel.screens.board.viewer import Viewer
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.screen import Screen
from knobel.screens.frame.visit import Visit
from knobel.table.practice import practice_from
from knobel.table.setup import Kind
from knobel.table.table import Table
from knobel.together.shared_table import SharedTable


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
            return _shared_board(visit, address, shared)
        stored = Stored(visit, address["id"])
        mode = LessonMode(stored.table) if stored.table.setup.kind is Kind.LESSON else Mode()
        return Board(visit, address, stored, mode, Viewer())
    except KnobelError as fault:
        return DamagedGame(visit, address, text, fault)


def _shared_board(visit: Visit, address: Address, shared: SharedTable) -> Board:
    """`screen=1` makes this device the table's big screen, and `screen=0` an ordinary one again."""
    if address["screen"] in ("0", "1"):
        shared.is_big_screen = address["screen"] == "1"
        visit.tables.save(shared, "")
        visit.go(link("game", id=address["id"]), "replace")
    source = Shared(visit, shared)
    return Board(visit, address, source, Mode(), (BigScreen if shared.is_big_screen else OwnPhone)(visit, source))


def practice_screen(visit: Visit, address: Address) -> Screen:
    played = Table(visit.games.record(address["id"]))
    if not played.state.over:
        raise KnobelError(N_("A game is reviewed when it is over."))
    table = Table(practice_from(played, whole_number(address["step"]) or 0))
    return Board(visit, address, InMemory(visit, table), PracticeMode(played, table), Viewer())
