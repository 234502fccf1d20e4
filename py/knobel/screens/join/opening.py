"""An invitation leads to the board if this phone is at that table, and else to the choice of a seat."""

from contextlib import suppress

from knobel.core.errors import KnobelError
from knobel.screens.frame.actions import Go
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.screen import Screen
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.join.paste import PasteInvitation
from knobel.screens.join.screen import JoinPage
from knobel.screens.phones import sharing
from knobel.together.invitation import Invitation, read_invitation
from knobel.together.merging import includes
from knobel.together.shared_table import SharedTable
from knobel.widgets.controls import Control
from knobel.widgets.language import _


def join_screen(visit: Visit, address: Address) -> Screen | None:
    if not address["table"]:
        return PasteInvitation(visit, address)
    invitation = read_invitation(address["table"])
    if earlier := visit.tables.before(invitation.key):
        _end_the_game_before(visit, earlier, address["before"])
    if (known := _hear(visit, invitation)) is None:
        return JoinPage(visit, address, invitation)
    while known.message.rematch:  # any invitation of the evening leads to its latest game
        if not (later := visit.tables.find(known.key.of_the_rematch.game_id)):
            following = known.rematch()
            return JoinPage(visit, address, Invitation(following.key, following.message))
        known = later
    sharing.open_table(visit, known, "replace")
    return None


def _end_the_game_before(visit: Visit, earlier: SharedTable, invitation: str) -> None:
    was_over = earlier.table.state.over
    with suppress(KnobelError):  # the rematch can be played without that end
        _hear(visit, read_invitation(invitation))
    if earlier.message.rematch:
        sharing.keep_the_rematch(visit, earlier)
        result = Control(_("See the result"), Go(link("game", id=earlier.key.game_id)))
        visit.notice = None if was_over else Notice(_("The next game has begun. The game before it is over."), result)


def _hear(visit: Visit, invitation: Invitation) -> SharedTable | None:
    """Returns the table, if this phone is at it."""
    game_id, theirs = invitation.key.game_id, invitation.message
    if not visit.tables.find(game_id):
        visit.games.restore(game_id)
    if (known := visit.tables.get(game_id)) and theirs:
        ours = known.message
        sharing.hear(visit, known, theirs, is_an_answer=not includes(ours, theirs))
        is_old = known.message == ours and len(theirs.course.steps) < len(ours.course.steps)
        if is_old and not visit.network.has_relay:
            visit.notice = Notice(_("That link is an older one. Here is the game as it stands."))
    return known
