"""Holds where in a review one is. It is all in the address, so a reload and a closed sheet come back to it."""

from dataclasses import dataclass

from knobel.core.spelling import whole_number
from knobel.screens.frame.address import Address, link
from knobel.table.table import Table


@dataclass(frozen=True)
class ReviewPlace:
    id: str
    tab: str
    seat: int  # whose decisions and dice are shown
    step: int | None  # the position after so many moves; None for the list of moves
    came_from: int | None = None  # the position that was open last. It is not in the address

    def address(self, **facts: object) -> str:
        step = "" if self.step is None else self.step
        return link("review", id=self.id, tab=self.tab, player=self.seat, step=step, **facts)

    def at(self, step: int) -> "ReviewPlace":
        return ReviewPlace(self.id, "moves", self.seat, step)

    def page(self, tab: str) -> "ReviewPlace":
        return ReviewPlace(self.id, tab, self.seat, None)

    def sheet(self, name: str, **facts: object) -> str:
        return self.address(sheet=name, **facts)


def place_in(address: Address, table: Table) -> ReviewPlace:
    seat, step = whole_number(address["player"]), whole_number(address["step"])
    if seat is None or seat >= len(table.setup.seats):
        seat = next((person.seat for person in table.setup.people), 0)
    place = ReviewPlace(address["id"], address["tab"] if address["tab"] in ("moves", "dice") else "summary", seat, None)
    return place if step is None else place.at(min(step, table.step))
