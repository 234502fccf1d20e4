"""Draws the bulb that shows the level of help and the sheet that offers all four, and the way to the odds lab."""

import htpy as h
from markupsafe import Markup

from knobel.screens.board.actions import OpenLab, SetHelp
from knobel.screens.board.help_marks import can_be_marked, note_aid
from knobel.screens.board.play import Play
from knobel.screens.frame.actions import Set
from knobel.screens.lab.address import lab_link
from knobel.screens.settings import hint_levels
from knobel.screens.setup.table_plan import TablePlan
from knobel.storage.settings import CHOICES
from knobel.table.aid import LEVELS_THAT_AID, Aid
from knobel.table.seats import Person
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, choice_button, icon, icon_button, icon_link
from knobel.widgets.language import _


def bulb(play: Play) -> Markup:
    label, look = _("{hints}: {level}", hints=_title(play), level=hint_levels()[play.help]), f"hints-{play.help}"
    if why_not := _why_no_choice(play):
        return icon_button(Control(label, why_not=why_not), "hints", look)
    return icon_link(label, play.sheet("hints"), "hints", look)


def lab_button(play: Play) -> Markup:
    return icon_button(Control(_("Open in the odds lab"), OpenLab()), "lab", "lab") if _lab_address(play) else Markup()


def open_the_lab(play: Play) -> None:
    if address := _lab_address(play):
        note_aid(play, play.seat, Aid.ODDS)
        play.visit.go(address)


def _lab_address(play: Play) -> str:
    game = play.table.game
    position = game.has("lab") and play.help in LEVELS_THAT_AID and game.lab.position(play.table.state, play.seat)
    return lab_link(game, position) if position else ""


def help_sheet(play: Play) -> tuple[str, h.Node]:
    if why_not := _why_no_choice(play):
        return _title(play), h.p[why_not]
    explanations = {
        "off": _("No figures at all."),
        "after": _("You decide first, and then the exact odds answer."),
        "odds": _("The exact odds, before you decide."),
        "best": _("The odds, and the expert's move. It picks the dice for you."),
    }
    rows = (
        choice_button(_choosing(play, level), f"set-hints-{level}", level == play.help, "row")[
            icon(f"hints-{level}"),
            h.span[h.b[name], h.small[explanations[level]]],
            level == play.help and icon("check"),
        ]
        for level, name in hint_levels().items()
    )
    price = _("With the odds or the best move, a game counts neither for the ladder nor for your grade over time.")
    return _title(play), [h.div(".rows.help-levels")[rows], can_be_marked(play, play.seat) and h.p(".small")[price]]


def _choosing(play: Play, level: str) -> Action:
    return SetHelp(play.seat, level) if _is_by_seat(play) else Set("hints", level)


def takes_a_level(play: Play, action: Action) -> bool:
    """Does the action and says so, if it chooses a level of help."""
    table = play.source.table
    match action:
        case Set("hints", level) if level in CHOICES["hints"]:
            play.visit.settings.update({"hints": level})
        case SetHelp(seat, level) if level in CHOICES["hints"] and Person(seat) in table.setup.people:
            if table.setup.is_shared:
                return False
            table.setup = table.setup.with_seat(seat, help=level)
            play.source.save()
            play.follow_a_change_of_seat()
            _keep_for_the_next_game(play, seat, level)
        case _:
            return False
    if play.asked and not play.draft.is_touched and table.game.has("picking"):  # as the best move may have picked
        play.draft.picked = table.game.picking.first_picks(play.table.state)
    if play.shown["sheet"] == "hints":
        play.close_the_sheet()
    return True


def _keep_for_the_next_game(play: Play, seat: int, level: str) -> None:
    """A rematch has the same seats anyway. The set-up learns of it if that person still sits there."""
    plan = TablePlan.last(play.visit.settings)
    if tuple(player.name for player in plan.players) == tuple(play.table.setup.names):
        plan.filled({f"help-{seat}": level}).remember(play.visit.settings)


def _is_by_seat(play: Play) -> bool:
    setup = play.table.setup
    is_a_person = Person(play.seat) in setup.people
    return not setup.is_shared and is_a_person and (len(setup.people) > 1 or bool(setup.seats[play.seat].help))


def _title(play: Play) -> str:
    return _("Hints for {name}", name=play.table.setup.names[play.seat]) if _is_by_seat(play) else _("Hints")


def _why_no_choice(play: Play) -> str:
    if not play.mode.has_help:
        return _("The odds come after your answer.")
    return "" if play.advice.is_allowed(play.seat) else _("This table plays without hints.")
