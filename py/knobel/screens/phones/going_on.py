"""Lets the people of a table on several phones join, leave and start its coming game, from whichever screen."""

from knobel.core import limits
from knobel.core.errors import N_, KnobelError
from knobel.games import Game
from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.screens.phones import sharing
from knobel.together.gathering import Gathering
from knobel.together.seating import Member
from knobel.together.shared_table import SharedTable
from knobel.widgets.actions import Action


class JoinNext(Action):
    """This phone's person plays in the coming game."""


class Leave(Action):
    """That person does not play in the coming game."""

    member: str


def own_look(visit: Visit) -> tuple[str, str]:
    """Returns the name and the face with which this phone's person last came to a table."""
    stored = visit.settings.stored
    return str(stored.get("own_name", ""))[: limits.NAME_LENGTH], str(stored.get("own_face", ""))


def remember_own_look(visit: Visit, name: str, face: str) -> None:
    if given := {key: text for key, text in {"own_name": name, "own_face": face}.items() if text}:
        visit.settings.update(given)


def is_away(visit: Visit, shared: SharedTable, member: Member) -> bool:
    view = visit.network.views.get(shared.key.topic)
    return view is not None and member.phone.device not in (shared.device, *view.present)


def gathering_at(visit: Visit, shared: SharedTable) -> Gathering:
    """Returns the gathering without those who are away and left the end to a bot, unless they are needed."""
    by_bots = (member for seat, member in shared.members.items() if seat in shared.stand_ins)
    without_them = Gathering(shared, [member.id for member in by_bots if is_away(visit, shared, member)])
    return without_them if without_them.has_enough_players else Gathering(shared)


def takes(visit: Visit, shared: SharedTable, action: Action) -> bool:
    """Does the action and says so, if it is about joining or leaving. The caller saves the table."""
    gathering = Gathering(shared)
    match action:
        case JoinNext() if not gathering.own_people:
            looks = [(member.look.name, member.look.face) for member in gathering.own_leavers]
            name, face = looks[0] if looks else own_look(visit)
            gathering.add_person(visit.request.time, name, face)
        case Leave(member):
            gathering.remove(member)
        case _:
            return False
    return True


def go_on(visit: Visit, shared: SharedTable, game: Game) -> None:
    """Starts that game and opens its board. If someone else has been quicker, it is their game."""
    if shared.message.rematch:
        visit.go(link("game", id=sharing.keep_the_rematch(visit, shared)), "replace")
        if visit.notice and visit.notice.shown_by == shared.key.game_id:
            visit.notice = None
        return
    gathering = gathering_at(visit, shared)
    if not gathering.has_enough_players:
        visit.go(link("gather", id=shared.key.game_id), "replace")
        raise KnobelError(N_("A game needs two players. Wait for someone, or add a bot."))
    following = gathering.start(game)
    if following.key != shared.key:
        visit.tables.save(shared, visit.request.now)
    sharing.store_and_open(visit, following, "replace")


def follow_the_big_screen(visit: Visit, game_id: str) -> None:
    """Opens a game that has just begun, if its players look at a big screen and would miss a notice."""
    if shared := visit.tables.find(game_id):
        tables = filter(None, [shared, visit.tables.before(shared.key)])
        if shared.own_seats and any(map(visit.network.has_a_big_screen, tables)):
            visit.go(link("game", id=game_id), "replace")
