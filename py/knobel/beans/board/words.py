"""Words what the board says about Bean Dice."""

from dataclasses import replace

from knobel.beans.rules.events import (
    CardDealt,
    Harvested,
    LastDicePlaced,
    LastHarvest,
    NearedTheTarget,
    OrderMet,
    Placed,
    Repeated,
    TenseThrow,
    TurnEnded,
    Waited,
)
from knobel.beans.rules.moves import Harvest, Place, Repeat
from knobel.beans.rules.state import Decision, State
from knobel.core.dice import DiceSet, Face, Hand
from knobel.core.errors import N_
from knobel.core.events import Event
from knobel.core.moves import Move
from knobel.core.state import Due
from knobel.widgets.dice import face_name
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, ngettext, translate
from knobel.widgets.scene import Cue, Line, Names
from knobel.widgets.shared_lines import named, shared_line

_TO_SEE_A_SECOND_TRY_MS = 700
_NUMBER_WORDS = {2: N_("two"), 3: N_("three"), 4: N_("four"), 5: N_("five"), 6: N_("six"), 7: N_("seven")}


def score(points: int) -> str:
    return ngettext("{n} Taler", "{n} Taler", points)


def spelled(count: int) -> str:
    """Writes a small number as a word, for the middle of a sentence."""
    return translate(_NUMBER_WORDS[count]) if count in _NUMBER_WORDS else str(count)


def about_to_win(names: Names) -> str:
    if len(names) > 1:
        return _("Neck and neck!")
    return _("{name} is about to win!", name=names[0])


def prompt(state: State, name: str) -> str:
    if state.due in (Due.THROW, Decision.PLACE) and state.order_is_out_of_reach:
        if state.due is Due.THROW:
            return _("{name}, your order is out of reach. Throw the rest.", name=name)
        return _("{name}, your order is out of reach. What do you plant?", name=name)
    if state.due is Due.THROW:
        return _("{name}, throw the dice.", name=name)
    if state.needs_the_second_try:
        return _("{name}, only a second try can save your order.", name=name)
    if state.due is Decision.PLACE:
        return _("{name}, which beans do you plant?", name=name)
    farm = state.farms[state.actors[0]]
    if state.is_in_the_last_harvest:
        return _("{name}, last harvest! Your next card may pay too.", name=name)
    if state.target_is_reached:
        return _("{name}, last chance to harvest: the game ends.", name=name)
    if farm.taler_after_a_harvest >= state.rules.target:
        return _("{name}, a harvest ends the game. Harvest?", name=name)
    if farm.is_full:
        return _("{name}, your card is full. Harvest?", name=name)
    return _("{name}, these dice fit your next card. Harvest?", name=name)


def status(state: State, names: Names) -> str:
    if state.is_in_the_last_harvest:
        return _("The game is ending…")
    if state.due is Decision.ANSWER:
        return _("{name} may harvest…", name=names[state.actors[0]])
    return ngettext("{team} is throwing…", "{team} are throwing…", 1, team=names[state.roller])


def line(event: Event, names: Names) -> Line:
    name = named(event, names)
    match event:
        case CardDealt():
            return Line(_("{name} draws a card.", name=name))
        case Placed():
            return Line(_("{name} plants", name=name), event.dice)
        case Repeated():
            return Line(_("{name} takes the second try.", name=name), rest_ms=_TO_SEE_A_SECOND_TRY_MS)
        case LastDicePlaced():
            return Line(_("The game is ending, so {name} plants the rest", name=name), event.dice)
        case OrderMet():
            short = _("{name}: +1 order", name=name)
            return Line(_order_met(event, names), event.dice, event.order, cue=Cue.SCORE, short=short)
        case Harvested():
            taler = score(event.taler)
            short = _("{name}: +{taler}", name=name, taler=taler)
            said = _("{name} harvests {taler}.", name=name, taler=taler)
            if isinstance(event, LastHarvest):
                said = _("The last harvest pays {name} {taler}.", name=name, taler=taler)
            return Line(said, cue=Cue.COINS, short=short)
        case NearedTheTarget():
            warning = ngettext(
                "{names} is close to the target!", "{names} are close to the target!", len(event.seats), names=name
            )
            return Line(warning, cue=Cue.SUSPENSE, short=warning)
        case TenseThrow():
            return replace(shared_line(event, names), cue=Cue.SUSPENSE)
        case Waited():
            return Line(_("{name} waits.", name=name))
        case TurnEnded():
            return Line(_("The dice go to {name}.", name=names[event.next_roller]))
    return shared_line(event, names)


def _order_met(event: OrderMet, names: Names) -> str:
    facts = {"name": named(event, names), "step": event.step + 1, "order": goal_words(event.order)}
    if event.roller in event.seats:
        return _("{name} meets order {step} ({order})", **facts)
    return _("{name} meets order {step} ({order}) on the throw of {roller}", roller=names[event.roller], **facts)


def move_name(state: State, move: Move) -> str:
    if isinstance(move, Place):
        return _("Plant {dice}", dice=_very_dice(state.dice_set, move.dice, state.thrown))
    if isinstance(move, Repeat):
        return _("Second try")
    return _("Harvest") if isinstance(move, Harvest) else _("Wait")


def _very_dice(dice: DiceSet, placed: Hand, thrown: Hand) -> str:
    """A bean is named with its die where the other kind of die shows it too, and some of them stay behind."""

    def die_words(kind: int, face: Face) -> str:
        in_doubt = all(face in group for group in thrown.groups) and face in (thrown - placed).faces
        bean = face_name(dice, face)
        return f"{bean} ({translate(dice.kinds[kind].title)})" if in_doubt else bean

    return ", ".join(die_words(kind, face) for kind, face in placed)
