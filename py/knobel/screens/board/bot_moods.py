"""Says how the bots take what has just happened. It follows from the events alone, so all screens show the same."""

from collections.abc import Sequence

from knobel.core.errors import N_
from knobel.core.events import Ended, Event, LeadChanged, Thrown
from knobel.screens.panels.log import Log
from knobel.widgets.language import translate
from knobel.widgets.players import Player
from knobel.widgets.scene import Cue

_LASTS = 4  # events
_MOMENTS = ("scores", "misses", "takes the lead", "loses the lead", "wins", "loses", "gloats", "thanks")
# By level, a word for each moment: an eager child, a clown, a sensible one, a dreamer and a professor.
# Six letters are all that fit on a face.
_VOICES = (
    (N_("Yay!"), N_("Waah!"), N_("Me!"), N_("Hey!"), N_("Whee!"), N_("Sniff!"), N_("Ha-ha!"), N_("Mine!")),
    (N_("Ta-da!"), N_("Oops!"), N_("Hehe!"), N_("Eek!"), N_("Party!"), N_("Pfff!"), N_("Splat!"), N_("Mwah!")),
    (N_("Check!"), N_("Drat!"), N_("Ahead!"), N_("Ahem."), N_("Voilà!"), N_("Bravo."), N_("Aha!"), N_("Thanks")),
    (N_("Cool."), N_("Zzz…"), N_("Easy."), N_("Huh?"), N_("Sweet."), N_("Meh."), N_("Yawn."), N_("Cheers")),
    (N_("Q.E.D."), N_("Odd."), N_("Logic."), N_("Noted."), N_("Mate."), N_("How?"), N_("I knew"), N_("Merci.")),
)


def latest_moments(log: Log) -> dict[int, str]:
    """Returns what has last moved each seat, for those that one of the last few events has moved."""
    past = log.past()
    moments: dict[int, str] = {}
    for at in range(len(past))[-_LASTS:]:
        cue = log.worded(past[at]).cue
        moments |= {seat: moment for seat in range(log.table.state.seats) if (moment := _moment(past, at, seat, cue))}
    return moments


def mood_of(player: Player, moment: str | None) -> str:
    """Returns this bot's word for that moment. A person has none."""
    return translate(_VOICES[player.level - 1][_MOMENTS.index(moment)]) if player.level and moment else ""


def _moment(past: Sequence[Event], at: int, seat: int, cue: Cue | None) -> str | None:
    event = past[at]
    match event:
        case Ended(winners):
            return "wins" if seat in winners else "loses"
        case LeadChanged(leaders, former) if seat in former and seat not in leaders:
            return "loses the lead"
        case LeadChanged(leaders) if leaders == (seat,):
            return "takes the lead"
    if event.gains and cue is Cue.MISS:
        return "gloats" if seat in event.gains else "misses"
    if seat in event.gains:
        return "scores"
    if cue is Cue.SCORE and seat in event.seats:
        throwers = next((each.seats for each in reversed(past[:at]) if isinstance(each, Thrown)), (seat,))
        return None if seat in throwers else "thanks"
    return None
