"""Something true and playful about each player's game of Bean Dice."""

from collections import Counter
from collections.abc import Iterator, Sequence

from knobel.beans.board import spotting
from knobel.beans.board.story import lucky_throws
from knobel.beans.rules.events import Harvested, OrderMet
from knobel.beans.rules.state import State
from knobel.core.events import Event
from knobel.core.guess import Guess
from knobel.core.moves import Move
from knobel.widgets.awards import best_guesser, holders, luckiest_throw
from knobel.widgets.extras import Award, LuckyThrow
from knobel.widgets.language import _, ngettext
from knobel.widgets.scene import Names, Scene


def awards(scene: Scene[State], states: Sequence[State], moves: Sequence[Move]) -> list[Award]:
    orders = [event for event in scene.past if isinstance(event, OrderMet)]
    gifts = [order for order in orders if order.roller not in order.seats]
    return [
        *_sharpest_eye(scene),
        *luckiest_throw(throws_with_seats(scene.past, scene.names)),
        *_for_orders(orders, gifts),
        *_for_harvests([event for event in scene.past if isinstance(event, Harvested)]),
    ]


def throws_with_seats(past: Sequence[Event], names: Names) -> list[tuple[Sequence[int], LuckyThrow]]:
    served = (event.seats for event in past if isinstance(event, OrderMet) and event.roller not in event.seats)
    return list(zip(served, lucky_throws(past, names), strict=True))


def call_errors(states: Sequence[State], guesses: Sequence[Guess]) -> dict[int, list[float]]:
    """Nobody calls a chance in Bean Dice."""
    return {}


def _sharpest_eye(scene: Scene[State]) -> Iterator[Award]:
    """Each wrong tap cancels a find, or tapping after every throw would beat looking."""
    taps = sorted((guess.seat, guess.value) for guess in scene.guesses if guess.kind == spotting.KIND)
    spotted = Counter(seat for seat, value in taps if value == spotting.FOUND)
    spotted -= Counter(seat for seat, value in taps if value == spotting.WRONG_TAP)
    if seats := holders(spotted):
        fact = ngettext("spotted an order once", "spotted an order {n} times", spotted[seats[0]])
        yield best_guesser(seats, _("The sharpest eye"), fact, scene.players)


def _for_orders(orders: Sequence[OrderMet], gifts: Sequence[OrderMet]) -> Iterator[Award]:
    given, taken = Counter(gift.roller for gift in gifts), Counter(gift.seats[0] for gift in gifts)
    for seat in holders(given):
        fact = ngettext("threw {n} order for the others", "threw {n} orders for the others", given[seat])
        yield Award(seat, _("The most generous"), fact, 0.7)
    for seat, met in Counter(order.seats[0] for order in orders).items():
        if count := taken[seat]:
            fact = ngettext("met {n} order with the others' dice", "met {n} orders with the others' dice", count)
            yield Award(seat, _("Happy neighbour"), fact, 0.6 * count / met)
        if count := met - taken[seat]:
            fact = ngettext("met {n} order on their own field", "met {n} orders on their own field", count)
            yield Award(seat, _("Green fingers"), fact, 0.6 * count / met)


def _for_harvests(harvests: Sequence[Harvested]) -> Iterator[Award]:
    if not harvests:
        return
    yield Award(harvests[0].seats[0], _("Early bird"), _("brought in the first harvest"), 0.55)
    most = max(harvest.taler for harvest in harvests)
    for harvest in harvests:
        if harvest.taler == most > 1:
            yield Award(harvest.seats[0], _("The biggest harvest"), _("{n} Taler at once", n=most), 0.75)
    for seat, count in Counter(harvest.seats[0] for harvest in harvests).items():
        if count > 2:
            yield Award(seat, _("Busy bee"), _("harvested {n} times", n=count), min(count / 16, 0.65))
