"""Shows one position of the game: the board as it was, and the moves that were open, the best first."""

import htpy as h

from knobel.coach import words
from knobel.coach.explanation import AS_GOOD, explain
from knobel.coach.review import JudgedMove, Review, alternatives
from knobel.core.contract import Appraisal
from knobel.core.spelling import whole_number
from knobel.screens.frame.address import Address
from knobel.screens.frame.layout import sheet
from knobel.screens.panels.goal_sheet import goal_sheet
from knobel.screens.panels.log import Log
from knobel.screens.players import players_of
from knobel.screens.review.figures import graph
from knobel.screens.review.place import ReviewPlace
from knobel.screens.review.story import retry_link, rule_or_reason
from knobel.widgets.dice import faces_chart
from knobel.widgets.language import _, estimate, ngettext
from knobel.widgets.scene import Scene

_RANKS_SHOWN = 5


class ReviewedPosition:
    def __init__(self, log: Log, review: Review, place: ReviewPlace, step: int) -> None:
        self._log, self._review, self._place, self._step = log, review, place, step
        self._table, self._game, self._state = log.table, log.table.game, log.table.states[step]
        self._decision = review.moments[step].decision
        viewer = self._decision.seat if self._decision else place.seat
        past = [event for before in range(step) for event in log.events(before)]
        self._scene = Scene(self._state, players_of(log.table.setup), viewer, place.sheet, past)

    def content(self) -> h.Node:
        table, decision = self._table, self._decision
        follows = self._log.events(self._step) if self._step < table.step else []
        scores = (f"{name}: {score}" for name, score in zip(table.setup.names, self._state.scores, strict=True))
        heading = _("Before move {number} of {moves}", number=self._step + 1, moves=table.step)
        return [
            h.section(".panel", aria_live="polite")[
                h.h2[words.place_names(table)[self._step]],
                h.p(".small", id="place")[heading if self._step < table.step else _("After the last move")],
                h.p(".summary")[h.small[(h.bdi[score] for score in scores)]],
                bool(follows) and h.p(".log")[h.b[_("Next:")], " ", self._log.line(follows[0])],
                decision is not None and self._judgement(decision),
            ],
            h.div(class_=f"table replayed game-{self._game.key}")[self._game.view.table(self._scene)],
            decision is not None and decision.mattered and self._ranking(decision),
            self._ways_on(),
            graph(table, self._review, self._place),
        ]

    def sheet(self, address: Address) -> h.Node:
        game, under = self._game, self._place.address()
        match address["sheet"]:
            case "goal":
                return sheet(_("The goal"), goal_sheet(game, address["goal"], may_show_odds=True), under)
            case "dice":
                return sheet(_("The faces of the dice"), faces_chart(game.rules.DICE), under)
            case "seat":
                seat = min(whole_number(address["seat"]) or 0, self._state.seats - 1)
                title = f"{self._scene.names[seat]}: {game.words.score(self._state.scores[seat])}"
                return sheet(title, game.view.seat_sheet(self._scene, seat), under)
        return None

    def _judgement(self, decision: JudgedMove) -> h.Node:
        if not decision.mattered:
            return h.p(id="reason")[_("The game was as good as decided, so this move no longer mattered.")]
        if decision.loss <= AS_GOOD:
            return None
        found = explain(self._game, self._state, decision)
        return h.div(id="reason")[rule_or_reason(self._game, found), found.rule is not None and h.p[found.reason]]

    def _ranking(self, decision: JudgedMove) -> h.Node:
        ranked = list(enumerate(alternatives(self._game, self._state, decision), start=1))
        shown = [(rank, each) for rank, each in ranked if rank <= _RANKS_SHOWN or each.move == decision.chosen.move]
        # Where the best move and a worse one read the same, that figure is not what sets them apart.
        odds, at_best = self._odds(decision.chosen), self._odds(decision.best)
        shows_odds = len({self._odds(each) for _rank, each in shown}) > 1 and (
            decision.is_as_good_as_the_best or odds != at_best
        )
        left_out = len(ranked) - len(shown)
        return h.section(".paper.panel")[
            h.table(".numbers.alternatives", id="ranking")[
                h.caption[_("The choices of {name}, the best first", name=self._scene.names[decision.seat])],
                h.tr[h.th(scope="col")[_("Move")], h.th(scope="col")[_("To win")]],
                (self._choice(rank, each, decision, shows_odds) for rank, each in shown),
            ],
            left_out > 0 and h.p(".small")[ngettext("{n} more is not shown.", "{n} more are not shown.", left_out)],
        ]

    def _odds(self, choice: Appraisal) -> str:
        if choice.chance is None or not self._game.has("coach"):
            return ""
        return self._game.coach.odds_in_words(self._state, choice.move, choice.chance)

    def _choice(self, rank: int, choice: Appraisal, decision: JudgedMove, shows_odds: bool) -> h.Node:
        game, state, was_played = self._game, self._state, choice.move == decision.chosen.move
        win = choice.outlook[decision.seat]
        return h.tr(aria_current="true" if was_played else None)[
            h.th(scope="row")[
                f"{rank}. {words.move_name(game, state, choice.move)}",
                was_played and [" ", h.span(".cost")[_("played")]],
                shows_odds and h.small[self._odds(choice)],
            ],
            h.td[estimate(win, close_to=win)],
        ]

    def _ways_on(self) -> h.Node:
        place, decision = self._place, self._decision
        later = (
            step for step, each in self._review.decisions(place.seat).items() if step > self._step and each.is_costly
        )
        next_slip = next(later, None)
        return h.div(".buttons")[
            decision is not None and retry_link(self._table, place, self._step, decision),
            next_slip is not None
            and h.a(".button", id="next-slip", href=place.at(next_slip).address(), data_history="replace")[
                _("Next slip")
            ],
        ]
