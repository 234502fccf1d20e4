"""Puts a table's events into words and pictures, for the log and for a screen reader."""

from collections.abc import Callable, Sequence

import htpy as h
from markupsafe import Markup

from knobel.core.dice import DiceSet
from knobel.core.events import Event, HeadStart
from knobel.core.moves import Deal
from knobel.core.partial_card import entered_part
from knobel.table.corrections import can_correct
from knobel.table.events import events_at, stream
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.dice import hand_picture, hand_words
from knobel.widgets.goal_picture import goal_at_a_glance, goal_picture
from knobel.widgets.language import _, per_language
from knobel.widgets.scene import Cue, Line

_MOST_ANNOUNCED = 12


class Log:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._told = table.step
        self._held_back: Sequence[Event] = ()
        self._past: list[Event] = []
        self._past_steps, self._past_state = 0, table.states[0]

    def events(self, step: int) -> list[Event]:
        """Returns what happened in the move after that many moves."""
        return events_at(self.table, step)

    def line(self, event: Event) -> Markup:
        return _drawn(self.table.game.rules.DICE, self.worded(event))

    def worded(self, event: Event) -> Line:
        return self.table.game.words.line(event, self.table.setup.names)

    def past(self) -> list[Event]:
        """Returns all events so far. They are kept from call to call, as long as the game only goes on."""
        table = self.table
        if self._past_steps > table.step or table.states[self._past_steps] is not self._past_state:
            self._past, self._past_steps = [], 0
        self._past += (event for _step, event in stream(table, self._past_steps))
        self._past_steps, self._past_state = table.step, table.state
        return self._past

    def listing(
        self,
        moves: int,
        viewer: int,
        until: int | None = None,
        link: Callable[[int], str] | None = None,
        hidden: Sequence[Event] = (),
    ) -> h.Element:
        """Draws so many moves up to that step or to now, newest first, with a mark at the viewer's last move.

        `link` gives the address at which a move is corrected. Without it, nothing in the list can be tapped.
        """
        table, end = self.table, self.table.step if until is None else until
        steps = range(end - 1, max(end - moves, 0) - 1, -1)
        since_then = range(table.step - 1, steps.stop, -1)
        marked = next((step for step in since_then if table.maker(step) == Person(viewer)), None)
        return h.ul(".log")[(item for step in steps for item in reversed(self._items(step, marked, link, hidden)))]

    def _items(
        self, step: int, marked: int | None, link: Callable[[int], str] | None, hidden: Sequence[Event]
    ) -> list[h.Node]:
        table = self.table
        items: list[h.Node] = []
        events = [event for event in self.events(step) if event not in hidden]
        own = (event for event in events if not isinstance(event, HeadStart))
        entered = next(own) if can_correct(table, step) else None
        for event in events:
            note = "" if items else self._whose_move(step, event, marked)
            if link and event is entered:
                items.append(h.li[self._entry(step, event, link(step))])
            else:
                items.append(_item(table.game.rules.DICE, self.worded(event), note, step == marked and not items))
        return items

    def _entry(self, step: int, event: Event, address: str) -> h.Element:
        """An entered card is drawn in full, so that a wrong order can be found."""
        move = self.table.moves[step]
        goals = entered_part(move.card) if isinstance(move, Deal) else ()
        return h.a(".entry", id=f"correct-{step}", href=address, data_history="replace")[
            h.div[self.line(event), bool(goals) and h.div(".goals")[map(goal_at_a_glance, goals)]], h.b[_("Correct")]
        ]

    def _whose_move(self, step: int, event: Event, marked: int | None) -> str:
        """A line names its player, so only a team's choice and the marked move need a note."""
        setup = self.table.setup
        if (step != marked and len(event.seats) == 1) or (maker := self.table.maker(step)) is None:
            return ""
        name = setup.names[maker.seat]
        if step != marked:
            return _("Chosen by {name}", name=name)
        return _("Your last move") if len(setup.people) == 1 else _("Last move of {name}", name=name)

    def take_news(self, hidden: Sequence[Event] = ()) -> tuple[list[str], list[Cue]]:
        """Returns what has not been announced yet, and its sounds. What is hidden is announced once it no longer is."""
        since = max(self.table.step - _MOST_ANNOUNCED, self._told)
        held_back = self._held_back if self._told <= self.table.step else ()  # not what was undone
        events = [*held_back, *(event for _step, event in stream(self.table, since))]
        lines = [self.worded(event) for event in events if event not in hidden]
        self._told, self._held_back = self.table.step, [event for event in events if event in hidden]
        dice = self.table.game.rules.DICE
        texts = [
            f"{line.text.removesuffix('.')}: {hand_words(dice, line.dice)}." if line.dice else line.text
            for line in lines
        ]
        return texts, [line.cue for line in lines if line.cue]


@per_language
def _drawn(dice: DiceSet, line: Line) -> Markup:
    return Markup(h.fragment[h.span[line.text], [" ", hand_picture(dice, line.dice)] if line.dice else None])


@per_language
def _item(dice: DiceSet, line: Line, note: str, is_mine: bool) -> Markup:
    goal = h.div[goal_picture(line.goal)] if line.goal else None
    return Markup(h.li(class_={"mine": is_mine})[_drawn(dice, line), bool(note) and h.small[" ", note], goal])
