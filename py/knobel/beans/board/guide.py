"""Presents Bean Dice: its emblem, its credit, and the chapters of its rules, which the lesson shares."""

from collections.abc import Iterator

import htpy as h

from knobel.beans.board.order_rows import coin
from knobel.beans.board.signs import signs_chapter
from knobel.beans.board.words import score, spelled
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.state import State
from knobel.core.goal import chance_in_one_throw
from knobel.core.goal_parser import parse_goal
from knobel.widgets.controls import icon
from knobel.widgets.dice import faces_chart
from knobel.widgets.illustration import captioned, face_of_a_bot, face_of_a_person, row, small_card, some_dice
from knobel.widgets.language import _, ngettext, percent, translate
from knobel.widgets.scene import Chapter


class Guide:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self.EMBLEM = edition.dice.read(edition.examples.emblem)

    def tagline(self) -> str:
        return _("Fill your orders, on everyone's throw.")

    def credit(self) -> str:
        return translate(self._edition.credit)

    def chapters(self, state: State) -> list[Chapter]:
        play = [chapter(self._edition) for chapter in (orders, planting, other_throws, harvesting)]
        return [aim(state), *play, *own_rules(state), fine_print(state), signs_chapter(self._edition)]


def aim(state: State) -> Chapter:
    title = _("Be first to {target} Taler", target=state.rules.target)
    return Chapter(
        _("Race to {taler}", taler=score(state.rules.target)) if state.edition.has_last_harvest else title,
        _("Throw beans to fill the orders on your card. Then harvest the card, and it pays you Taler."),
        row(
            captioned(some_dice(state.dice_set, state.edition.examples.emblem), _("Throw beans")),
            captioned([face_of_a_person(), coin(state.rules.target)], _("Harvest Taler")),
        ),
    )


def orders(edition: Edition) -> Chapter:
    return Chapter(
        _("One order after another"),
        _(
            "Your card has {orders} orders, done from the bottom up. An order is met when the dice show its beans. "
            "Knobel ticks it off for you.",
            orders=spelled(edition.orders),
        ),
        [
            small_card(edition.dice, edition.examples.order),
            captioned(some_dice(edition.dice, edition.examples.met_by), _("Met! Spare beans do no harm.")),
        ],
    )


def planting(edition: Edition) -> Chapter:
    return Chapter(
        _("Plant what you need"),
        _(
            "After each throw, plant at least one die on your field, where it stays. Throw the rest. "
            "When all {dice} are planted, they count for your orders.",
            dice=spelled(edition.dice.size),
        ),
        [
            small_card(edition.dice, edition.examples.order),
            row(
                captioned(some_dice(edition.dice, edition.examples.planted), _("plant")),
                captioned(some_dice(edition.dice, edition.examples.thrown_again), _("throw again")),
            ),
        ],
    )


def other_throws(edition: Edition) -> Chapter:
    return Chapter(
        _("Every throw counts for you"),
        _(
            "The others' throws fill your orders too, at once. Only the dice just thrown count, not those on "
            "their field. And your throws help them!"
        ),
        [
            row(face_of_a_bot(), some_dice(edition.dice, edition.examples.met_by)),
            row(face_of_a_person(), small_card(edition.dice, edition.examples.order)),
        ],
    )


def harvesting(edition: Edition) -> Chapter:
    return Chapter(
        _("Harvest, or wait for more"),
        _(
            "With {orders} orders done, you may harvest at any time: take the Taler and start your next card. "
            "Or wait, for each further order pays one more.",
            orders=spelled(edition.ripe_at),
        ),
        pay_table(edition),
    )


def own_rules(state: State) -> Iterator[Chapter]:
    """Returns the rules that not every edition has."""
    edition = state.edition
    if edition.dice.second_tries:
        yield second_try(edition)
    if edition.prints_chances:
        yield printed_chances(edition)
    if edition.has_last_harvest:
        yield last_harvest(state)
    if edition.differences:
        yield Chapter(_("If you know the other edition"), translate(edition.differences), None)


def second_try(edition: Edition) -> Chapter:
    return Chapter(
        _("A second try"),
        _("Once in each turn you may plant nothing, and throw the same dice again. The others use that throw too."),
        [
            small_card(edition.dice, edition.examples.order),
            captioned([some_dice(edition.dice, edition.examples.thrown_again), icon("again")], _("Nothing fits")),
        ],
    )


def printed_chances(edition: Edition) -> Chapter:
    order = parse_goal(edition.examples.order, edition.dice)
    return Chapter(
        _("The chance is on the card"),
        _(
            "Each order shows its chance on one throw of all {dice} dice. A whole turn meets it far more often.",
            dice=spelled(edition.dice.size),
        ),
        captioned(small_card(edition.dice, order.text), percent(chance_in_one_throw(order, edition.dice.empty))),
    )


def last_harvest(state: State) -> Chapter:
    edition, target = state.edition, state.rules.target
    on_the_card = edition.taler_for(edition.ripe_at + 1)
    return Chapter(
        _("A last harvest"),
        _(
            "When someone reaches the target, the dice just thrown are planted and checked. Then every card with "
            "{orders} orders done is paid, and the most Taler win. So whoever ends the game can still lose it.",
            orders=spelled(edition.ripe_at),
        ),
        row(
            captioned([face_of_a_bot(), coin(target)], _("ends the game")),
            captioned([face_of_a_person(), coin(target - 1), "+", coin(on_the_card)], _("wins it")),
        ),
    )


def pay_table(edition: Edition) -> h.Node:
    return row(
        *(captioned(coin(taler), ngettext("{n} order", "{n} orders", done)) for done, taler in edition.pay.items())
    )


def fine_print(state: State) -> Chapter:
    limit = state.rules.order_limit
    at_most = ngettext("One check completes at most {n} order.", "One check completes at most {n} orders.", limit or 0)
    sentences = (
        _("A die may serve several orders."),
        at_most if limit else _("One check may complete any number of them."),
        _("If the dice already fit your next card, your harvest turns gold: take it before play goes on."),
        _("If several reach the target together, the most Taler win, and equal Taler share the win."),
        _("The two kinds of dice show different beans:"),
    )
    return Chapter(_("Good to know"), " ".join(filter(None, sentences)), faces_chart(state.dice_set))
