"""Begins a game: from a link, as the guided game, or from a record that a screen has set up."""

from collections.abc import Sequence
from dataclasses import replace

from knobel.core.contract import BOTS
from knobel.games import game_named
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.visit import Visit
from knobel.screens.phones.sharing import store_and_open
from knobel.screens.players import CHARACTERS, twin_at
from knobel.storage.shared_tables import new_device
from knobel.table.record import Record
from knobel.table.record_json import bot_named, read_record, seat_from
from knobel.table.seats import Seat
from knobel.table.seed import new_seed
from knobel.table.setup import Setup, check_that_it_ends
from knobel.table.table import Table
from knobel.together.key import TableKey
from knobel.together.opening import check_that_bots_end_it, first_message
from knobel.together.shared_table import SharedTable
from knobel.widgets.language import _

HUMAN, GUEST = "human", "guest"
KINDS = (HUMAN, GUEST, *BOTS)


def bot_of(kind: str) -> str | None:
    return None if kind in (HUMAN, GUEST) else kind


def usual_name(seat: int, kinds: Sequence[str]) -> str:
    if (bot := bot_of(kinds[seat])) is None:
        return _("Player {number}", number=seat + 1)
    return twin_at(seat) if bot in kinds[:seat] else CHARACTERS[bot_named(bot)].name


def seated(kinds: Sequence[str], names: Sequence[str] = ()) -> tuple[Seat, ...]:
    """A seat without a name gets its usual one."""
    names = [*names, *[""] * len(kinds)]
    return tuple(
        seat_from({"name": names[seat].strip() or usual_name(seat, kinds), "bot": bot_of(kind)})
        for seat, kind in enumerate(kinds)
    )


def begin(visit: Visit, record: Record, history: str) -> str:
    """Stores the game, opens it, and returns its id."""
    if not record.moves:
        check_that_it_ends(record.setup)
    if record.setup.seed is None:
        record = replace(record, setup=replace(record.setup, seed=new_seed(), seeded_from=len(record.moves)))
    table = Table(record)
    table.settle()
    game_id = visit.games.add(table, visit.request.now)
    visit.go(link("game", id=game_id), history)
    return game_id


def shared_table(setup: Setup, kinds: Sequence[str], hints: bool) -> SharedTable:
    check_that_bots_end_it(setup)
    device, guests = new_device(), [seat for seat, kind in enumerate(kinds) if kind == GUEST]
    return SharedTable.opened(TableKey.new(), device, first_message(setup, guests, device, hints))


def from_link(visit: Visit, address: Address) -> None:
    kinds = [kind.strip().lower() for kind in (address["seats"] or f"{HUMAN},steady").split(",")]
    game, length = game_named(address["game"]), address["length"].strip().lower()
    setup = Setup(game, seated(kinds), rules=game.lengths.rules_for(length) if length else {})
    if GUEST in kinds:
        shared = shared_table(setup, kinds, hints=True)
        shared.is_big_screen = address["screen"] == "1"
        store_and_open(visit, shared, "replace")
    else:
        begin(visit, Record(setup), "replace")


def lesson(visit: Visit, address: Address) -> None:
    record = read_record(game_named(address["game"]).lesson.RECORD)
    seats = seated([seat.bot or HUMAN for seat in record.setup.seats])
    begin(visit, replace(record, setup=replace(record.setup, seats=seats)), "replace")
