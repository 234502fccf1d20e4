"""Keeps the tables on several phones going, whichever screen is open: what is heard is stored and told."""

from knobel.core import odds_loading
from knobel.core.errors import KnobelError
from knobel.screens.frame.actions import Go
from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.phones.following import followed, is_to_be_cleared
from knobel.together.gathering import Gathering
from knobel.together.merging import RelayView, includes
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


def store_and_open(visit: Visit, shared: SharedTable, history: str, **facts: str) -> None:
    """Stores a table that is new here, and opens it."""
    visit.tables.save(shared, visit.request.now)
    open_table(visit, shared, history, **facts)


def open_table(visit: Visit, shared: SharedTable, history: str, **facts: str) -> None:
    """Goes to its board, or to its gathering if this phone has no game there to look at."""
    gathering = Gathering(shared)
    is_new_here = not shared.own_seats and (gathering.own_people or gathering.own_leavers)
    if shared.message.is_gathering or (gathering.is_open and is_new_here):
        visit.go(link("gather", id=shared.key.game_id), history)
    else:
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
    if (invited := network.invited) and (view := network.views.get(invited.key.topic)):
        for message in view.held.values():
            try:
                invited.shared = invited.shared or SharedTable(invited.key, invited.device, message)
                invited.shared.hear(message)
            except KnobelError as refusal:
                network.refuse(invited.key.topic, refusal)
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
        if shared.message.is_gathering and Gathering(shared).own_leavers and not Gathering(shared).takes_part:
            visit.tables.forget_the_gathering()


def play_on(visit: Visit) -> None:
    for shared in visit.tables.live():
        if (odds_loading.is_loaded or not shared.has_bots) and shared.has_steps_to_make:
            visit.network.last_shown.setdefault(shared.key.game_id, shared.table.step)
            shared.play_on()
            visit.tables.save(shared, visit.request.now)


def hear(visit: Visit, shared: SharedTable, theirs: Message, is_an_answer: bool) -> None:
    """Merges a message, stores it and tells the player. `is_an_answer` is false for an echo or an old link."""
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
    if heard.is_another_game:
        seats, lost_seats = [], []
        _tell_of_another_game(visit, shared, ours.is_gathering)
    if shared.message.rematch:
        _hear_of_the_next_game(visit, shared, is_news=not ours.rematch)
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


def _tell_of_another_game(visit: Visit, shared: SharedTable, was_gathering: bool) -> None:
    game_id = shared.key.game_id
    visit.network.last_shown[game_id] = 0
    if was_gathering:
        visit.games.bring_to_front(game_id)
        offer = Control(_("Join in"), Go(link("game", id=game_id)))
        visit.notice = Notice(_("The game has begun."), offer, stays=True, shown_by=game_id)
    elif visit.network.attended == game_id:
        visit.notice = Notice(_("Two games were started at once. The table plays this one."))


def _hear_of_the_next_game(visit: Visit, shared: SharedTable, is_news: bool) -> None:
    """Carries the table's joining and leaving over to its next game, and offers that game if it is news."""
    following = visit.tables.find(shared.key.of_the_rematch.game_id)
    if following and not includes(following.message, beginning := shared.rematch().message):
        outbox = following.outbox
        hear(visit, following, beginning, is_an_answer=False)
        following.outbox = outbox
        visit.tables.save(following, "")
    if is_news and Gathering(shared).takes_part:
        offer = Control(_("Join in"), Go(link("game", id=keep_the_rematch(visit, shared))))
        visit.notice = Notice(_("The next game has begun."), offer, stays=True, shown_by=shared.key.game_id)


def keep_the_rematch(visit: Visit, shared: SharedTable) -> str:
    """Stores the next game unless it is here already, and returns its id."""
    game_id = shared.key.of_the_rematch.game_id
    if not visit.tables.find(game_id):
        following = shared.rematch()
        following.outbox = shared.outbox  # whoever has started it has to tell the others
        visit.tables.save(following, visit.request.now)
        visit.games.bring_to_front(game_id)
    return game_id
