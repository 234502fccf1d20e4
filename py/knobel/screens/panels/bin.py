"""Gives a list of games or decks its bin: deleting, undoing that, and emptying it after a question."""

from collections.abc import Mapping
from typing import Any

import htpy as h

from knobel.screens.frame.address import Address
from knobel.screens.frame.screen import Screen
from knobel.screens.frame.visit import Notice, Visit
from knobel.storage.collection import Collection
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, icon_button
from knobel.widgets.language import _, ngettext

_PAGE_SIZE = 20


class Delete(Action):
    item_id: str


class RemoveForGood(Action):
    """This is offered only when even the move to the bin finds no room."""

    item_id: str


class Restore(Action):
    bin_id: str


class MoreOfTheBin(Action):
    """Shows more of what is in the bin."""


class AskToEmptyBin(Action):
    """Shows the question whether to empty the bin."""


class KeepBin(Action):
    """Leaves the bin as it is."""


class EmptyBin(Action):
    """Removes all that is in the bin for good."""


class ListWithBin(Screen):
    def __init__(self, visit: Visit, address: Address, collection: Collection[Any]) -> None:
        super().__init__(visit, address)
        self._collection = collection
        self._bin_shown = _PAGE_SIZE
        self._asks_to_empty = False

    def act(self, action: Action) -> None:
        match action:
            case Delete(item_id) if self._collection.text(item_id) is not None:
                self._delete(item_id)
            case RemoveForGood(item_id) if self._collection.text(item_id) is not None:
                self._collection.remove_for_good([item_id])
                self.visit.notice = Notice(_("Removed for good."))
            case Restore(bin_id):
                self._collection.restore(bin_id)
            case MoreOfTheBin():
                self._bin_shown += _PAGE_SIZE
            case AskToEmptyBin() | KeepBin():
                self._asks_to_empty = action == AskToEmptyBin()
            case EmptyBin() if self._asks_to_empty:
                self._collection.empty_bin()
                self._asks_to_empty = False
            case _:
                super().act(action)

    def _delete(self, item_id: str) -> None:
        undo = Control(_("Undo"), Restore(self._collection.delete(item_id)))
        self.visit.notice = Notice(_("Moved to the bin."), undo)
        self.visit.effects.if_no_room = Notice(
            _(
                "There is no room to move it to the bin, so nothing was changed. "
                "You can remove it for good instead. That cannot be undone."
            ),
            Control(_("Remove for good"), RemoveForGood(item_id)),
        )

    def bin_list(self, summaries: Mapping[str, h.Node]) -> h.Node:
        """Draws the bin, from a summary for each id in it."""
        rows = (
            h.li[
                h.span(".row")[summary],
                icon_button(Control(_("Restore"), Restore(item)), f"restore-{item}", "undo"),
            ]
            for item, summary in list(summaries.items())[: self._bin_shown]
        )
        return bool(summaries) and [
            h.h2[_("Bin ({count})", count=len(summaries))],
            h.ul(".rows")[rows],
            len(summaries) > self._bin_shown and button(Control(_("Show more"), MoreOfTheBin()), "more-of-the-bin"),
            self._question(len(summaries))
            if self._asks_to_empty
            else button(Control(_("Empty the bin"), AskToEmptyBin()), "empty-bin"),
        ]

    def _question(self, count: int) -> h.Node:
        return h.section(".panel", role="alert")[
            h.p[ngettext("Remove it for good?", "Remove all {n} for good?", count)],
            h.div(".buttons")[
                button(Control(_("No, keep"), KeepBin()), "empty-bin"),
                button(Control(_("Yes, remove"), EmptyBin()), "really-empty-bin"),
            ],
        ]
