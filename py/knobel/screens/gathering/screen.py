"""Shows a table while it gathers, before its first game or between two. Each change reaches the other phones."""

from knobel.core import files, limits
from knobel.core.contract import BOTS
from knobel.games import Game, game_named
from knobel.screens.frame.address import HOME, Address, link
from knobel.screens.frame.screen import News, Page, PassingNotice, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.gathering import actions
from knobel.screens.gathering.page import gathering_page, name_field_of
from knobel.screens.phones import going_on
from knobel.together.gathering import Gathering
from knobel.together.invitation import Invitation
from knobel.together.seating import Member
from knobel.together.shared_table import SharedTable
from knobel.widgets.actions import Action, Edit
from knobel.widgets.language import _
from knobel.widgets.players import FACES


class GatheringPage(Screen):
    def __init__(self, visit: Visit, address: Address, shared: SharedTable) -> None:
        super().__init__(visit, address)
        self._shared = shared
        self._to_be_named = ""  # the id of the person who was added last
        self._announced = {member.id for member in self._gathering.people}
        self._notice = PassingNotice(visit)
        visit.network.attended = shared.key.game_id
        self.catch_up()

    @property
    def _gathering(self) -> Gathering:
        return going_on.gathering_at(self.visit, self._shared)

    @property
    def _is_left(self) -> bool:
        go = self.visit.effects.go
        return go is not None and go["address"] != link("gather", id=self._shared.key.game_id)

    def catch_up(self) -> None:
        """Opens the game as soon as it begins, since everyone here has been waiting for it."""
        visit, key = self.visit, self._shared.key
        if self._is_left:
            return
        if not (stored := visit.tables.find(key.game_id)):
            visit.go(link("join", table=Invitation(key, None)), "replace")
            return
        self._shared = stored
        if self._shared.is_big_screen:
            self._notice.catch_up()
        if self._shared.message.rematch:
            going_on.go_on(visit, self._shared, self._gathering.game)
        elif not self._gathering.is_open:
            visit.go(link("game", id=key.game_id), "replace")

    def act(self, action: Action) -> None:
        visit, gathering, before = self.visit, self._gathering, self._shared.message
        if self._is_left:
            return
        if isinstance(action, actions.StartGame):
            going_on.go_on(visit, self._shared, game_named(action.game))
            return
        if not (self._changes_a_person(gathering, action) or _changes_the_plan(gathering, action)):
            super().act(action)
        elif self._shared.message != before:
            visit.tables.save(self._shared, visit.request.now if before.is_gathering else "")
            if before.is_gathering and not gathering.takes_part:
                visit.go(HOME, "replace")

    def show_edition(self, game: Game) -> None:
        self.act(actions.PlanGame(game.key))

    def _changes_a_person(self, gathering: Gathering, action: Action) -> bool:
        request, own = self.visit.request, {member.id: member for member in gathering.own_people}
        match action:
            case Edit():
                for member in own.values():
                    name = request.form.get(name_field_of(member), member.look.name).strip()
                    self._change_look(member, name=files.checked_name(name))
            case actions.NextFace(member_id) if member_id in own:
                free, faces, face = gathering.free_faces, list(FACES), own[member_id].look.face
                later = faces[faces.index(face) + 1 :] if face in faces else []
                self._change_look(own[member_id], face=next(face for face in [*later, *faces] if face in free))
            case actions.AddPerson() if gathering.takes_part and len(gathering.people) < limits.MOST_SEATS:
                self._to_be_named = gathering.add_person(request.time, "", "").id
            case _:
                return going_on.takes(self.visit, self._shared, action)
        return True

    def _change_look(self, member: Member, **changes: str) -> None:
        """Changes a name or a face. That of the phone's first person is remembered for the next table."""
        gathering = self._gathering
        gathering.change_look(member, **changes)
        if (first := gathering.own_people[0]).id == member.id and first != member and not self._shared.is_big_screen:
            going_on.remember_own_look(self.visit, first.look.name, first.look.face)

    def take_news(self) -> News:
        come = [member for member in self._gathering.people if member.id not in self._announced]
        self._announced |= {member.id for member in come}
        return News(tuple(_("{name} has joined.", name=member.look.name or _("Guest")) for member in come))

    def pending(self) -> int | None:
        return self._notice.left_ms

    def page(self) -> Page:
        return gathering_page(self.visit, self._gathering, self._to_be_named)


def _changes_the_plan(gathering: Gathering, action: Action) -> bool:
    bots = [place.seat.bot for place in gathering.places if place.seat.bot]
    match action:
        case actions.PlanGame(key):
            gathering.choose_game(game_named(key))
        case actions.PlanLength(key, units) if key == gathering.game.key:
            gathering.change_plan(length=units)
        case actions.AddBot(bot) if bot in BOTS and bot not in bots and len(gathering.places) < limits.MOST_SEATS:
            gathering.change_plan(bots=(*bots, bot))
        case actions.RemoveBot(bot) if bot in bots:
            bots.remove(bot)
            gathering.change_plan(bots=tuple(bots))
        case actions.SwapBot(bot, other) if bot in bots and other in BOTS:
            bots[bots.index(bot)] = other
            gathering.change_plan(bots=tuple(bots))
        case _:
            return False
    return True
