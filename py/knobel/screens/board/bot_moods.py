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


def mood_of(player: Player, log: Log) -> str:
    """Returns the word for the latest event that moved this bot. A person has none."""
    if player.level:
        past = log.past()
        for at in reversed(range(len(past))[-_LASTS:]):
            if moment := _moment(past, at, player.seat, log):
                return translate(_VOICES[player.level - 1][_MOMENTS.index(moment)])
    return ""


def _moment(past: Sequence[Event], at: int, seat: int, log: Log) -> str | None:
    event = past[at]
    match event:
        case Ended(winners):
            return "wins" if seat in winners else "loses"
        case LeadChanged(leaders, former) if seat in former and seat not in leaders:
            return "loses the lead"
        case LeadChanged(leaders) if leaders == (seat,):
            return "takes the lead"
    if not event.gains and seat not in event.seats:
        return None
    cue = log.worded(event).cue
    if event.gains and cue is Cue.MISS:
        return "gloats" if seat in event.gains else "misses"
    if seat in event.gains:
        return "scores"
    if cue is Cue.SCORE and seat in event.seats:
        throwers = next((each.seats for each in reversed(past[:at]) if isinstance(each, Thrown)), (seat,))
        return None if seat in throwers else "thanks"
    return None
