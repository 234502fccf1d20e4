"""Draws the set-up: the players round a table, the place card of one of them, and the options."""

from dataclasses import replace

import htpy as h

from knobel.core import limits
from knobel.core.spelling import whole_number
from knobel.screens.frame.address import link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page
from knobel.screens.players import OPPONENTS
from knobel.screens.settings import hint_levels
from knobel.screens.setup.actions import AddSeat, ChooseSeat, RemoveSeat, Reset, UndoReset
from knobel.screens.setup.fields import face_choice, number_field, planned_length, radios, table_rule_fields
from knobel.screens.setup.new_game import GUEST, HUMAN, usual_name
from knobel.screens.setup.table_plan import OURS, REAL, Start, TablePlan, seat_options
from knobel.storage.saved_decks import SavedDecks, box_field, usual_box
from knobel.widgets.controls import (
    Control,
    button,
    choice_button,
    icon,
    icon_button,
    main_button,
    name_field,
    row_link,
    select,
    wired,
)
from knobel.widgets.dice import hand_picture
from knobel.widgets.edition_choice import edition_choice
from knobel.widgets.language import _, translate
from knobel.widgets.players import FACES, Player, avatar, player_name, usual_face


def setup_page(plan: TablePlan, chosen: int, decks: SavedDecks) -> Page:
    game, bots = plan.game, sum(bool(player.level) for player in plan.players)
    content = h.div(".setup")[
        edition_choice(game),
        planned_length(plan, (len(plan.seats) - bots, bots)),
        _table(plan, chosen),
        _seat_card(plan, chosen),
        plan.has_guests and _hints(plan),
        _options_panel(plan, decks),
        h.div(".rows")[
            game.has("pad") and row_link(_("Score pad for the real box"), link("pad", game=game.key), "check"),
            row_link(_("The ladder: beat all five"), link("ladder", game=game.key), "star"),
        ],
    ]
    page = titled_page(translate(game.title), content, main_button(_("Start the game"), Start()))
    # “Back to the usual” and its undoing take each other's place, and so do the bins of the seats.
    return replace(page, meaning=f"{bool(plan.options_put_aside)} {len(plan.seats)}")


def _hints(plan: TablePlan) -> h.Node:
    choices = radios("hints", {"": _("Allowed"), "off": _("Not allowed")}, plan.fields["hints"])
    return h.fieldset(".switch.table-hints")[h.legend[_("Hints at this table")], choices]


def _table(plan: TablePlan, chosen: int) -> h.Node:
    free_chair = wired(Control("", AddSeat()), "add-seat", "chair free")[h.span[icon("plus")], _("Add a player")]
    return h.div(".round-table", role="group", aria_label=_("Seats"))[
        h.div(".centrepiece.emblem", aria_hidden="true")[hand_picture(plan.game.rules.DICE, plan.game.guide.EMBLEM)],
        (_chair(plan, player, chosen) for player in plan.players),
        len(plan.seats) < limits.MOST_SEATS and free_chair,
    ]


def _chair(plan: TablePlan, player: Player, chosen: int) -> h.Node:
    seat = player.seat
    help_ = plan.fields[f"help-{seat}"]
    return choice_button(ChooseSeat(seat), f"chair-{seat}", seat == chosen, "chair")[
        avatar(player, seat == chosen),
        player_name(player),
        h.span(".perks")[
            not player.level
            and help_ in hint_levels()
            and h.span[icon(f"hints-{help_}"), h.span(".unseen")[_("Hints"), ": ", hint_levels()[help_]]],
            (
                h.span[h.span(".unseen")[translate(option.label), ": "], f"+{number}"]
                for name, option in seat_options(plan.game, seat).items()
                if (number := whole_number(plan.fields[name].strip()))
            ),
        ],
    ]


def _seat_card(plan: TablePlan, seat: int) -> h.Node:
    kind, player = plan.kind(seat), plan.players[seat]
    removal = Control(_("Remove {name} from the table", name=player.name), RemoveSeat(seat))
    return h.section(class_=f"paper place-card seat-{seat}", id=f"place-{seat}", aria_label=player.name)[
        h.header[
            _name_field(plan, seat),
            len(plan.seats) > limits.FEWEST_SEATS and icon_button(removal, f"remove-{seat}", "bin"),
        ],
        _kinds(plan, seat),
        [face_choice(f"face-{seat}", player.face), not plan.has_guests and _help(plan, seat)]
        if kind == HUMAN
        else h.p(".character")[_character(kind)],
        (
            h.label(".for-seat")[translate(option.label), number_field(plan, name)]
            for name, option in seat_options(plan.game, seat).items()
        ),
    ]


def _name_field(plan: TablePlan, seat: int) -> h.Node:
    """Enter leads on to the name of the next person at this screen."""
    following = next((other for other in plan.seats[seat + 1 :] if plan.kind(other) == HUMAN), None)
    return name_field(
        f"name-{seat}",
        plan.fields[f"name-{seat}"],
        placeholder=usual_name(seat, plan.kinds),
        data_on_enter=None if following is None else str(ChooseSeat(following)),
        data_next_field=None if following is None else f"name-{following}",
        aria_label=_("Name at seat {number}", number=seat + 1),
    )


def _kinds(plan: TablePlan, seat: int) -> h.Node:
    face = plan.fields[f"face-{seat}"]
    people = {
        HUMAN: Player(seat, _("Human"), face if face in FACES else usual_face(seat, False)),
        GUEST: Player(seat, _("Another phone"), "phone"),
    }
    looks = people | {bot: opponent.at(seat) for bot, opponent in OPPONENTS.items()}
    choices: dict[str, h.Node] = {kind: [avatar(player), player.name] for kind, player in looks.items()}
    return h.fieldset(".switch.bare.kinds")[
        h.legend[_("Who plays seat {number}", number=seat + 1)], radios(f"who-{seat}", choices, plan.kind(seat))
    ]


def _help(plan: TablePlan, seat: int) -> h.Node:
    name, choices = f"help-{seat}", {"": _("As in the settings"), **hint_levels()}
    return h.fieldset(".switch.help")[h.legend[_("Hints for this player")], radios(name, choices, plan.fields[name])]


def _character(kind: str) -> str:
    if kind == GUEST:
        return _("Joins by a code or a link, and plays on their own phone.")
    return translate(OPPONENTS[kind].trait)


def _options_panel(plan: TablePlan, decks: SavedDecks) -> h.Node:
    changed = plan.has_unusual_options
    dice = {OURS: _("Knobel throws them"), REAL: _("We throw real dice")}
    return h.details(".more", id="options")[
        h.summary[_("Real dice, cards, house rules"), changed and h.b[_("changed")]],
        h.div[
            h.label(".labelled")[_("Dice"), select("dice", _("Dice"), dice, plan.fields["dice"])],
            plan.game.has("decks") and _cards(plan, decks),
            table_rule_fields(plan),
            h.div(".buttons")[
                changed and button(Control(_("Back to the usual"), Reset()), "reset"),
                bool(plan.options_put_aside) and button(Control(_("Undo “Back to the usual”"), UndoReset()), "undo"),
            ],
        ],
    ]


def _cards(plan: TablePlan, decks: SavedDecks) -> h.Node:
    own = {deck_id: deck.title for deck_id, deck in decks.readable().items() if deck.game == plan.game}
    sources = {OURS: _("Knobel's deck"), REAL: _("We enter them as they come"), **own}
    name = f"cards-{plan.game.key}"
    sources.setdefault(plan.fields[name], _("A deck that is no longer here"))
    return [
        h.label(".labelled")[_("Cards"), select(name, _("Cards"), sources, plan.fields[name])],
        plan.fields[name] == REAL and _box(plan, own),
    ]


def _box(plan: TablePlan, titles: dict[str, str]) -> h.Node:
    name, label, usual = box_field(plan.game), _("Remember them in"), usual_box(plan.game)
    others = {deck_id: title for deck_id, title in titles.items() if deck_id != usual}
    boxes = {"": titles.get(usual, _("My box")), **others}
    return h.label(".labelled")[label, select(name, label, boxes, plan.fields[name])]
