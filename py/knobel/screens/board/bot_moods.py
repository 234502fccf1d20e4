"""Says how the bots take what has just happened. It follows from the events alone, so all screens show the same."""

from knobel.core.errors import N_
from knobel.core.events import Ended, Event, LeadChanged
from knobel.screens.panels.log import Log
from knobel.widgets.language import translate
from knobel.widgets.players import Player
from knobel.widgets.scene import Cue

_LASTS = 4  # events
_MOMENTS = ("scores", "misses", "takes the lead", "loses the lead", "wins", "loses")
# By level, a word for each moment: an eager child, a clown, a sensible one, a dreamer and a professor.
# Six letters are all that fit on a face.
_VOICES = (
    (N_("Yay!"), N_("Waah!"), N_("Me!"), N_("Hey!"), N_("Whee!"), N_("Sniff!")),
    (N_("Ta-da!"), N_("Oops!"), N_("Hehe!"), N_("Eek!"), N_("Party!"), N_("Pfff!")),
    (N_("Good."), N_("Pity."), N_("Nice."), N_("Well…"), N_("Lovely"), N_("Bravo.")),
    (N_("Cool."), N_("Zzz…"), N_("Easy."), N_("Huh?"), N_("Sweet."), N_("Meh.")),
    (N_("Q.E.D."), N_("Odd."), N_("Logic."), N_("Noted."), N_("Mate."), N_("How?")),
)


def mood_of(player: Player, log: Log) -> str:
    """Returns the word for the latest event that moved this bot. A person has none."""
    if player.level:
        for event in reversed(log.past()[-_LASTS:]):
            if moment := _moment(event, player.seat, log):
                return translate(_VOICES[player.level - 1][_MOMENTS.index(moment)])
    return ""


def _moment(event: Event, seat: int, log: Log) -> str | None:
    match event:
        case Ended(winners):
            return "wins" if seat in winners else "loses"
        case LeadChanged(leaders, former) if seat in former and seat not in leaders:
            return "loses the lead"
        case LeadChanged(leaders) if leaders == (seat,):
            return "takes the lead"
    if seat in event.gains:
        return "scores"
    return "misses" if event.gains and log.worded(event).cue is Cue.MISS else None
