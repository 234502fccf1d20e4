"""Keeps the tables on several phones going, whichever screen is open: what is heard is stored and told."""

from knobel.core import odds_loading
from knobel.core.errors import KnobelError
from knobel.screens.frame.actions import Go
from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.phones.following import followed, is_to_be_cleared
from knobel.together.merging import RelayView
from knobel.together.message import Message
from knobel.together.shared_table import Outbox, SharedTable
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control
from knobel.widgets.language import _, said


class Signal(Action):
    """Carries a reaction or a pick from another phone. It is lost unless that table's board is open."""

    topic: str
    device: str
    text: str


def sit_down(visit: Visit, shared: SharedTable, history: str, **facts: str) -> None:
    """Stores a table that is new here, and opens its board."""
    visit.tables.save(shared, visit.request.now)
    visit.games.bring_to_front(shared.key.game_id)
    visit.go(link("game", id=shared.key.game_id, **facts), history)


def take_in(visit: Visit) -> None:
    """Hears all that the relay holds and a table has not heard yet."""
    network = visit.network
    for shared in followed(visit):
        if view := network.views.get(shared.key.topic):
            if network.taken_in.get(shared.key.topic) is not shared:
                network.taken_in[shared.key.topic] = shared
                _take_in(visit, shared, view)
            _note_what_is_held(visit, shared, view)
    if (visitor := network.visitor) and (view := network.views.get(visitor.key.topic)):
        for message in view.held.values():
            try:
                visitor.shared = visitor.shared or SharedTable(visitor.key, visitor.device, message)
                visitor.shared.hear(message)
            except KnobelError as refusal:
                network.refuse(visitor.key.topic, refusal)
    if untold := network.take_refusal():
        visit.notice = Notice(said(untold), stays=True)


def _take_in(visit: Visit, shared: SharedTable, view: RelayView) -> None:
    for device, message in view.held.items():
        try:
            hear(visit, shared, message, is_an_answer=device != shared.device or bool(view.present))
        except KnobelError as refusal:
            visit.network.refuse(shared.key.topic, refusal)


def _note_what_is_held(visit: Visit, shared: SharedTable, view: RelayView) -> None:
    if is_to_be_cleared(visit, shared):
        if not view.held:
            visit.tables.save(shared, "", is_cleared=True)
    elif view.holders(shared.message) and not view.superfluous(shared.message):
        visit.network.looked_at[shared.key.game_id] = visit.request.time
        if shared.outbox is not Outbox.DELIVERED:
            shared.outbox = Outbox.DELIVERED
            visit.tables.save(shared, "")


def play_on(visit: Visit) -> None:
    for shared in visit.tables.live():
        if (odds_loading.is_loaded or not shared.has_bots) and shared.has_steps_to_make:
            visit.network.last_shown.setdefault(shared.key.game_id, shared.table.step)
            shared.play_on()
            visit.tables.save(shared, visit.request.now)


def hear(visit: Visit, shared: SharedTable, theirs: Message, is_an_answer: bool) -> None:
    """`is_an_answer` says that it comes from the table, and is not merely an echo or an old link."""
    ours, step, seats, stand_ins = shared.message, shared.table.step, shared.own_seats, shared.stand_ins
    lost_seats, flags = shared.lost_seats, (shared.outbox, shared.is_unanswered)
    heard = shared.hear(theirs)
    shared.is_unanswered &= not is_an_answer
    if shared.message == ours:
        if (shared.outbox, shared.is_unanswered) != flags:
            visit.tables.save(shared, "")
        return
    visit.tables.save(shared, visit.request.now)
    game_id, names = shared.key.game_id, shared.table.setup.names
    visit.network.last_shown.setdefault(game_id, step)
    if shared.message.rematch and not ours.rematch:
        offer = Control(_("Join in"), Go(link("game", id=keep_the_rematch(visit, shared))))
        visit.notice = Notice(_("A rematch has begun."), offer, stays=True, shown_by=game_id)
    who_plays = Control(_("Who plays"), Go(link("game", id=game_id, sheet="table")))
    if heard.lost:
        copy = Control(
            _("Open the copy"), Go(link("game", id=visit.tables.keep_a_copy(shared, heard.lost, visit.request.now)))
        )
        text = _("The game went on another way while the phones were apart. Yours is kept as a copy.")
        visit.notice = Notice(text, copy, stays=True)
    elif gone := [seat for seat in seats if seat in shared.lost_seats]:
        text = _("{name} now plays on another phone.", name=names[gone[0]])
        visit.notice = Notice(text, who_plays, stays=True, shown_by="" if shared.own_seats else game_id)
    elif gone := [seat for seat in shared.own_seats if seat in shared.stand_ins and seat not in stand_ins]:
        visit.notice = Notice(_("A bot now plays for {name}.", name=names[gone[0]]), who_plays, True, game_id)
    elif back := [seat for seat in shared.own_seats if seat in lost_seats]:
        text = _(
            "{name} plays on this phone again. The log has the moves that were made meanwhile.", name=names[back[0]]
        )
        visit.notice = Notice(text)
    elif heard.has_own_moves:
        visit.notice = Notice(
            _("The table knew moves of yours that this phone did not. Here is the game as it stands.")
        )


def keep_the_rematch(visit: Visit, shared: SharedTable) -> str:
    """Stores it unless it is here already, and returns its id."""
    game_id = shared.key.of_the_rematch.game_id
    if not visit.tables.readable([game_id]):
        following = shared.rematch()
        following.outbox = shared.outbox  # whoever called for it has to tell the others
        visit.tables.save(following, visit.request.now)
        visit.games.bring_to_front(game_id)
    return game_id
