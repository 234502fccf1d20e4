"""Says how a finished game went for the people at this device, in a headline and a remark."""

from functools import cached_property

from knobel.coach.words import who_won
from knobel.core.events import LeadChanged
from knobel.screens.board.play import Play
from knobel.table.seats import Person
from knobel.widgets.language import _

_LEAST_COMEBACK = 4  # points behind, and at least a quarter of the winning score
_CLOSE = 2  # points


class GameOutcome:
    def __init__(self, play: Play) -> None:
        table = play.table
        self._past, self._states, self._names = play.log.past(), table.states, table.setup.names
        self._twist = table.game.story.twist(play.scene()) if table.game.has("story") else ""
        self._in_words = table.game.words.score
        self.scores, self.winners = table.state.scores, table.state.winners
        self.ranking = sorted(range(len(self.scores)), key=self.place)
        people = [seat for seat in self.ranking if seat in play.audience]
        self.is_won_here = any(seat in self.winners for seat in people)
        self._only_bots_win = all(table.setup.seats[seat].bot for seat in self.winners)
        self._best_person = people[0] if people else None
        self._you = people[0] if len(people) == 1 and Person(people[0]) in table.setup.people else None

    def place(self, seat: int) -> int:
        return 1 + sum(score > self.scores[seat] for score in self.scores)

    def headline(self) -> str:
        if self._you not in self.winners:
            return self.headline_for_others() if self.is_won_here else self._calm_headline()
        if len(self.winners) > 1:
            return _("You share the win!")
        if self._is_comeback:
            return _("You come back and win!")
        return _("You win by one!") if self._margin == 1 else _("You win!")

    def headline_for_others(self) -> str:
        name = self._names[self.ranking[0]]
        if self._is_comeback:
            return _("{name} comes back and wins!", name=name)
        return (
            _("{name} wins by one!", name=name) if self._margin == 1 else who_won(self._states[-1].scores, self._names)
        )

    def _calm_headline(self) -> str:
        if len(self.winners) > 1:
            return (
                _("The bots share this one") if self._only_bots_win else who_won(self._states[-1].scores, self._names)
            )
        return _("This one goes to {name}", name=self._names[self.ranking[0]])

    def remark(self) -> str:
        if self._twist:
            return self._twist
        if self._best_person is not None and not self.is_won_here:
            return self._kind_word(self._best_person)
        if len(self.winners) > 1:
            return _("Level at {score}.", score=self._in_words(max(self.scores)))
        if self._is_comeback:
            return _("Once {score} behind, and first in the end.", score=self._in_words(self._worst_deficit))
        return _("{score} ahead of {name}.", score=self._in_words(self._margin), name=self._names[self.ranking[1]])

    def _kind_word(self, seat: int) -> str:
        """Returns the best that can truly be said."""
        gap, name, is_you = max(self.scores) - self.scores[seat], self._names[seat], seat == self._you
        if gap <= _CLOSE:
            return _("So close: only {score} behind.", score=self._in_words(gap))
        if any(isinstance(event, LeadChanged) and event.seats == (seat,) for event in self._past):
            return _("You led for a while.") if is_you else _("{name} led for a while.", name=name)
        return _("New game, new dice.")

    @property
    def _margin(self) -> int:
        return self.scores[self.ranking[0]] - self.scores[self.ranking[1]]

    @property
    def _is_comeback(self) -> bool:
        return len(self.winners) == 1 and self._worst_deficit >= max(_LEAST_COMEBACK, max(self.scores) / 4)

    @cached_property
    def _worst_deficit(self) -> int:
        return max(max(state.scores) - state.scores[self.ranking[0]] for state in self._states)
