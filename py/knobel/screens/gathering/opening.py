"""Opens the addresses `#gather`, where a table gathers, and `#next`, which takes the people of a game on."""

from dataclasses import replace

from knobel.core.errors import N_, KnobelError
from knobel.core.odds_loading import OddsNotLoaded
from knobel.games import Game, game_named
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.screen import Screen
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.gathering.screen import GatheringPage
from knobel.screens.pad.screen import begin_pad
from knobel.screens.pad.table_form import fields_of
from knobel.screens.phones.going_on import gathering_at, go_on, own_look
from knobel.screens.players import is_unnamed
from knobel.screens.setup.new_game import HUMAN, begin
from knobel.screens.setup.table_plan import TablePlan
from knobel.storage.shared_tables import new_device
from knobel.table.next_setup import with_the_same_players
from knobel.table.record import Record
from knobel.table.setup import Kind, Setup
from knobel.together.gathering import Gathering
from knobel.together.key import TableKey
from knobel.together.opening import gathering_message
from knobel.together.shared_table import Outbox, SharedTable
from knobel.widgets.language import _, said


def gathering_screen(visit: Visit, address: Address) -> Screen | None:
    """Shows the table with that id, or else opens one. `screen=1` makes this device the big screen."""
    if not address["id"] and not visit.network.has_relay:
        visit.go(link("join"), "replace")
        if address["screen"]:
            visit.notice = Notice(_("A big screen needs a relay, and this site has none."))
        return None
    shared = visit.tables.get(address["id"]) if address["id"] else _own_table(visit, address["screen"] == "1")
    if shared is None:
        raise KnobelError(N_("That table is not stored in this browser. Ask for its invitation."))
    if address["screen"] == "1" or not address["id"]:
        shared.is_big_screen = address["screen"] == "1"
        visit.tables.save(shared, visit.request.now)
        visit.go(link("gather", id=shared.key.game_id), "replace")
    return GatheringPage(visit, address, shared)


def _own_table(visit: Visit, is_big_screen: bool) -> SharedTable:
    """Returns the table that this phone was gathering at, where others may be waiting, or else a new one."""
    plan, shared = TablePlan.last(visit.settings), visit.tables.gathering(visit.request.today)
    if shared is None or not Gathering(shared).takes_part:
        game = next(game for game in visit.settings.games() if game.family == plan.game.family)
        rules = game.lengths.with_units({}, length) if game.has("lengths") and (length := plan.length(game)) else {}
        shared = SharedTable(TableKey.new(), new_device(), gathering_message(game, rules))
        shared.outbox = Outbox.UNSENT
    gathering = Gathering(shared)
    if is_big_screen and not shared.is_big_screen:
        for member in gathering.own_people:
            gathering.remove(member.id)
    elif not (is_big_screen or gathering.own_people):
        (name, face), planned = own_look(visit), plan.first_person
        is_named = not any(is_unnamed(planned.name, seat) for seat in plan.seats)
        gathering.add_person(visit.request.time, name or planned.name * is_named, face or planned.face)
    return shared


def go_on_after(visit: Visit, address: Address) -> None:
    """Begins the address's `game` with the players of the game `after`. Without one, it lets them be changed."""
    listed = visit.games.listing(address["after"])
    if listed is None or listed.record is None:
        raise KnobelError(visit.games.MISSING)
    game, shared = game_named(address["game"]) if address["game"] else None, visit.tables.get(listed.id)
    visit.go(link("game", id=listed.id), "replace")  # unless there is a way on
    try:
        if shared:
            _go_on_together(visit, shared, game)
        elif not listed.final_scores:
            raise KnobelError(N_("This game is not over yet."))
        else:
            _go_on_here(visit, listed.record.setup, game)
    except OddsNotLoaded:
        visit.notice = Notice(_("One moment: the odds are still loading."))
    except KnobelError as refusal:
        visit.notice = Notice(said(refusal))


def _go_on_together(visit: Visit, shared: SharedTable, game: Game | None) -> None:
    gathering = gathering_at(visit, shared)
    if shared.message.rematch:
        go_on(visit, shared, gathering.game)
    elif not gathering.is_open:
        raise KnobelError(N_("This game is not over yet."))
    elif game and gathering.takes_part:
        go_on(visit, shared, game)
    else:
        if gathering.takes_part and not gathering.plan.changes:
            gathering.change_plan()  # which calls the big screen to the gathering too
            visit.tables.save(shared, "")
        visit.go(link("gather", id=shared.key.game_id), "replace")


def _go_on_here(visit: Visit, before: Setup, game: Game | None) -> None:
    if game is None:
        visit.go(_pad_form(before) if before.kind is Kind.PAD else _setup_form(visit, before), "replace")
    elif before.kind is not Kind.PAD:
        begin(visit, Record(replace(with_the_same_players(before, game), kind=Kind.GAME)), "replace")
    else:
        begin_pad(visit, replace(with_the_same_players(before, game), first=0))


def _pad_form(before: Setup) -> str:
    return link("pad", **{f"name-{row}": seat.name for row, seat in enumerate(before.seats)})


def _setup_form(visit: Visit, before: Setup) -> str:
    """Seats the game's players in the set-up, and returns its address."""
    fields = {**fields_of(before), "seats": str(len(before.seats))}
    for number, seat in enumerate(before.seats):
        fields |= {f"who-{number}": seat.bot or HUMAN, f"face-{number}": seat.face, f"help-{number}": seat.help}
    TablePlan.last(visit.settings).filled(fields).remember(visit.settings)
    return link("setup", game=before.game.key)
