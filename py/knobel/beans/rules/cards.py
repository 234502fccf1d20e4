"""What a player holds, and which dice serve an order."""

from dataclasses import dataclass, replace
from functools import lru_cache

from knobel.beans.rules.edition import Edition
from knobel.core.dice import Hand
from knobel.core.goal import Card, Goal


@dataclass(frozen=True)
class Farm:
    """One player's cards. A card that is not dealt yet is empty."""

    edition: Edition
    taler: int = 0
    active: Card = ()
    cover: Card = ()
    done: int = 0

    @property
    def is_ripe(self) -> bool:
        return self.done >= self.edition.ripe_at

    @property
    def is_full(self) -> bool:
        return self.done == self.edition.orders

    @property
    def pays(self) -> int:
        return self.edition.taler_for(self.done)

    @property
    def taler_after_a_harvest(self) -> int:
        return self.taler + self.pays

    @property
    def taler_at_the_end(self) -> int:
        """Returns the Taler that this player would have if the game ended now."""
        return self.taler_after_a_harvest if self.edition.has_last_harvest else self.taler

    def surplus(self, target: int) -> int:
        """Counts the Taler beyond the target that are sure whoever ends the game, which takes a last harvest."""
        return max(self.taler_at_the_end - target, 0) if self.edition.has_last_harvest else 0

    @property
    def taler_after_one_more_order(self) -> int:
        """Counts the Taler after one more order and a harvest. A full card pays no more than it does now."""
        return self.taler + self.edition.taler_for(min(self.done + 1, self.edition.orders))

    @property
    def next_order(self) -> Goal:
        """Returns the lowest open order, or the cover card's first if the card is full."""
        return self.active[self.done] if self.done < len(self.active) else self.cover[0]

    @property
    def orders_to_come(self) -> Card:
        """Lists the open orders of this card, and then those of the cover card."""
        return self.active[self.done :] + self.cover

    def with_order_met(self) -> "Farm":
        return Farm(self.edition, self.taler, self.active, self.cover, self.done + 1)

    def harvested(self) -> "Farm":
        return Farm(self.edition, self.taler_after_a_harvest, self.cover)

    def at_the_end(self) -> "Farm":
        """Pays the card if there is a last harvest, which turns up no new card."""
        return self if self.taler_at_the_end == self.taler else replace(self, taler=self.taler_at_the_end, done=0)

    def with_card(self, card: Card) -> "Farm":
        return replace(self, cover=card) if self.active else replace(self, active=card)


@lru_cache(maxsize=16)
def useful_dice(order: Goal, field: Hand, thrown: Hand) -> tuple[frozenset[int], frozenset[int]]:
    """Returns the positions on the field and in the throw that count toward the order. The field's come first."""
    useful = order.useful(Hand((field.faces, thrown.faces)))
    on_field = frozenset(at for at in useful if at < len(field))
    return on_field, frozenset(at - len(field) for at in useful - on_field)
