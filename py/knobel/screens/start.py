"""Shows the start screen. It is links and plain buttons, so it can be used before Python is up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from knobel.core.errors import KnobelError
from knobel.core.lengths import FULL
from knobel.games import Game
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import heading, scroller
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.storage_state import advice_row
from knobel.screens.frame.visit import Visit
from knobel.screens.panels.game_summary import resume_row
from knobel.screens.setup.table_plan import Start, TablePlan
from knobel.storage.packing import unpacked
from knobel.storage.saved_games import ListedGame
from knobel.table.record_json import read_record
from knobel.table.setup import Kind
from knobel.table.table import Table
from knobel.widgets.actions import Action, Proceed
from knobel.widgets.controls import Control, icon, icon_link, row_link, summary, wired
from knobel.widgets.dice import hand_picture, sprite
from knobel.widgets.edition_choice import edition_choice
from knobel.widgets.language import _, ngettext, translate
from knobel.widgets.players import avatar

_OPEN_GAMES_SHOWN = 3


class StartPage(Screen):
    """An open game's scores take a replay, so they follow the first paint. Thus no snapshot holds stale ones."""

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._shows_scores = False
        self._during_import: Page | None = None

    def act(self, action: Action) -> None:
        match action:
            case Start():
                TablePlan.last(self.visit.settings).start(self.visit)
            case Proceed() if game := self._next_to_replay():
                self.visit.games.replay(game)
                self._shows_scores = True
            case _:
                super().act(action)

    def pending(self) -> int | None:
        return 0 if not self.visit.importing and self._next_to_replay() else None

    def _next_to_replay(self) -> ListedGame | None:
        return next((game for game in self._resumable() if not (game.replayed and self._shows_scores)), None)

    def _our_turns(self) -> list[str]:
        """Returns the ids of the games on several phones that wait for this one."""
        return [shared.key.game_id for shared in self.visit.tables.live() if shared.table.asked]

    def _resumable(self) -> list[ListedGame]:
        return _worth_resuming(self.visit.games.unfinished(), self._our_turns())

    def page(self) -> Page:
        """During an import the page is drawn once. It is asked for after every game, with ever more to look through."""
        if not self.visit.importing:
            self._during_import = None
            return self._drawn()
        if self._during_import is None:
            page = self._drawn()
            self._during_import = replace(page, body=Markup(h.fragment[page.body]))
        return self._during_import

    def _drawn(self) -> Page:
        content = [
            self._open_games(),
            advice_row(self.visit),
            h.div(".games", role="group", aria_label=_("New game"))[map(_game_card, self.visit.settings.games())],
        ]
        return Page(
            "Knobel",
            h.main(".page.start")[
                h.header(".top")[
                    sprite("logo", "logo"),
                    heading("Knobel"),
                    icon_link(_("Settings"), link("settings"), "settings", "settings"),
                ],
                scroller(content, _("Start screen")),
                h.div(".ways-in")[self._again(), _other_ways()],
            ],
        )

    def _again(self) -> h.Node:
        plan = TablePlan.last(self.visit.settings)
        players = plan.players
        facts = [translate(plan.game.title), *(player.name for player in players)]
        game = plan.game
        if game.has("lengths") and (units := plan.length(game)) and units != game.lengths.units[FULL]:
            facts.insert(1, game.lengths.in_words(units))
        if plan.has_unusual_options:
            facts.append(_("your own options"))
        title = _("Same table again") if self.visit.settings.last_table else _("Quick game")
        return wired(Control("", Start()), "again", "row again")[
            h.span(".huddle", aria_hidden="true")[map(avatar, players)],
            summary(title, (h.bdi[fact] for fact in facts)),
            icon("forward"),
        ]

    def _open_games(self) -> h.Node:
        games, ours = self.visit.games.unfinished(), self._our_turns()
        rows = [
            resume_row(game, game.scores if self._shows_scores else (), game.id in ours) for game in self._resumable()
        ]
        return bool(games) and h.nav(".rows.open-games", aria_label=_("Open games"))[rows, _damaged_row(games)]


def _game_card(game: Game) -> h.Node:
    title = translate(game.title)
    learn = h.a(".learn", id=f"learn-{game.key}", href=link("learn", game=game.key))
    return h.div(".paper.game-card")[
        h.a(".choose", id=f"play-{game.key}", href=link("setup", game=game.key))[
            h.span(".emblem", aria_hidden="true")[hand_picture(game.rules.DICE, game.guide.EMBLEM)],
            h.b[title, icon("forward")],
            h.span(".small")[game.guide.tagline()],
        ],
        h.footer[
            edition_choice(game),
            game.has("lesson") and learn[icon("book"), _("Learn"), h.span(".unseen")[f": {title}"]],
        ],
    ]


def _other_ways() -> h.Node:
    return h.div(".other-ways")[
        h.a(id="gather", href=link("gather"))[icon("people"), _("Several phones")],
        h.a(id="big-screen", href=link("gather", screen=1))[icon("big-screen"), _("Big screen")],
        h.a(id="to-more", href=link("more"))[icon("menu"), _("Puzzles and more")],
    ]


@lru_cache(maxsize=8)
def _is_learnt(stored_lesson: str) -> bool:
    """A lesson may end before its game does. A damaged one stays listed, and says so when it is opened."""
    try:
        table = Table(read_record(unpacked(stored_lesson)))
    except KnobelError:
        return False
    return table.game.has("lesson") and table.game.lesson.is_complete(table.state)


def _worth_resuming(unfinished: Sequence[ListedGame], our_turns: Sequence[str]) -> list[ListedGame]:
    """Picks all games that wait for this phone, then the latest real ones, and a lesson if there is room."""
    kinds = [(game, game.record.setup.kind) for game in unfinished if game.record and not game.fault]
    real = [game for game, kind in kinds if kind is not Kind.LESSON]
    lessons = [game for game, kind in kinds if kind is Kind.LESSON and not _is_learnt(game.text)]
    real.sort(key=lambda game: game.id not in our_turns)
    return [*real, *lessons[:1]][: max(_OPEN_GAMES_SHOWN, len(our_turns))]


def _damaged_row(unfinished: Sequence[ListedGame]) -> h.Node:
    count = sum(game.fault is not None for game in unfinished)
    text = ngettext("{n} game cannot be opened", "{n} games cannot be opened", count)
    return count > 0 and row_link(text, link("games"), "info")
