"""Works out what a screen reader has not heard yet, and the sounds that go with it."""

from knobel.screens.board.buttons import odds_of_the_pick
from knobel.screens.board.outcome import GameOutcome
from knobel.screens.board.play import Play
from knobel.screens.frame.screen import News
from knobel.widgets.scene import Cue

_MOST_CUES = 3  # so that the sound of many moves at once does not trail behind the board


class Announcer:
    def __init__(self) -> None:
        self._last_said = ("", "")
        self._last_hindsight = ""
        self._last_actors: tuple[int, ...] = ()
        self._saw_the_board = False

    def take_news(self, play: Play) -> News:
        if play.shows_result and not play.question:
            return self._result(play)
        self._saw_the_board = True
        told, cues = play.log.take_news(play.hidden)
        waits_for_people = play.asked or play.question or play.paused or play.table.state.over
        has_advice = play.advice.chances and not play.question
        now = (
            play.prompt() if waits_for_people else "",
            f"{odds_of_the_pick(play)} {play.advice.best_in_words()}".strip() if has_advice else "",
        )
        fresh = [text for text, before in zip(now, self._last_said, strict=True) if text and (told or text != before)]
        self._last_said = now
        hindsight = f"{play.hindsight.spoken} {play.remark}".strip() if play.hindsight else ""
        if hindsight and hindsight != self._last_hindsight:
            fresh.insert(0, hindsight)
        self._last_hindsight = hindsight
        takes_over = bool(told and play.asked and play.asked.seat not in self._last_actors)
        self._last_actors = play.table.state.actors or self._last_actors
        return News((*told, *fresh), " ".join([*_latest(cues), *["turn"] * takes_over]))

    def _result(self, play: Play) -> News:
        """A game that is only opened again makes no sound."""
        outcome = GameOutcome(play)
        now = outcome.headline(), outcome.remark()
        cue = "win" if outcome.is_won_here else "end"
        news = News(now if now != self._last_said else (), cue if self._saw_the_board else "")
        self._last_said, self._saw_the_board = now, False
        return news


def _latest(cues: list[Cue]) -> list[Cue]:
    """Returns each kind of cue once, in the order in which they last came."""
    return list(dict.fromkeys(reversed(cues)))[:_MOST_CUES][::-1]
