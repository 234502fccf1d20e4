"""Draws a player: a face in the seat's colour, a name and a score."""

from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from knobel.core.errors import N_
from knobel.widgets.dice import sprite
from knobel.widgets.language import _, per_language, translate

FACES = {
    "fox": N_("Fox"),
    "cat": N_("Cat"),
    "frog": N_("Frog"),
    "owl": N_("Owl"),
    "bear": N_("Bear"),
    "rabbit": N_("Rabbit"),
    "pig": N_("Pig"),
    "penguin": N_("Penguin"),
}
BOT_CHARACTERS = ("Bo", "Kiki", "Pip", "Chip", "Dot")  # by level; each has a face of its own
TWINS = ("Tix", "Momo", "Zuzu", "Ludo")  # by seat from the second, for a bot whose character sits at the table already
HELP_MARKS = {
    "coach": N_("With the coach's advice"),
    "odds": N_("With the odds shown"),
    "best": N_("With the best move shown"),
}


@dataclass(frozen=True)
class Player:
    seat: int
    name: str
    face: str
    level: int = 0  # of a bot, from 1; 0 for a person
    is_away: bool = False  # their phone is not connected, or nobody has taken the seat
    reaction: str = ""  # an emoji that a person has sent
    mood: str = ""  # a bot's word about what has just happened
    help: str = ""  # one of `HELP_MARKS`, if they have help with their decisions


def usual_face(seat: int, is_bot: bool) -> str:
    return BOT_CHARACTERS[seat].lower() if is_bot else list(FACES)[seat]


@per_language
def avatar(player: Player, acts: bool = False, leads: bool = False) -> Markup:
    """The name must stand beside it. The crown is a new element when the lead changes, so it can be animated."""
    return Markup(
        h.span(class_=["avatar", f"seat-{player.seat}", {"acts": acts, "away": player.is_away}])[
            sprite("face", f"avatar-{player.face}"),
            bool(player.level) and _bot_badge(player),
            player.is_away and h.span(".unseen")[_("away")],
            bool(player.reaction) and h.span(".reaction", aria_hidden="true")[player.reaction],
            bool(player.help) and _help_mark(player.help),
            leads and [sprite("crown", "crown"), h.span(".unseen")[_("leads")]],
        ]
    )


def _bot_badge(player: Player) -> h.Element:
    """Its word takes the place of its stars, and so hides nothing else."""
    label = _("Bot of level {level}", level=player.level)
    return h.span(class_="mood" if player.mood else "level", role="img", aria_label=label)[
        player.mood or "★" * player.level
    ]


def _help_mark(level: str) -> h.Element:
    label = translate(HELP_MARKS[level])
    return h.span(class_=f"help-mark {level}", role="img", aria_label=label)[sprite("icon", "icon-hints-odds")]


def player_name(player: Player) -> h.Element:
    return h.bdi(".player-name")[player.name]


def score_figure(seat: int, points: int, in_words: str) -> h.Element:
    """Each score is a new element, so that a change is animated."""
    return h.span(".score", id=f"score-{seat}-{points}", role="img", aria_label=in_words)[points]
