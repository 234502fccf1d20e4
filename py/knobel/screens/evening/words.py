"""Puts the standings into words."""

from knobel.evening.standings import BestNose, BestThrow, PlayedGame, Standings
from knobel.widgets.awards import calls_in_words
from knobel.widgets.language import _, listed, ngettext, percent, translate

_UNBROKEN = "\N{NO-BREAK SPACE}"


def summary_line(standings: Standings) -> str:
    """Writes the wins in one line, such as “Tonight: Frog 2 · Cat 1”."""
    winners = [each for each in standings.ranking if each.wins]
    figure = "({})" if any(each.player.name[-1:].isdigit() for each in winners) else "{}"  # not “Player 1 1”
    wins = f"{_UNBROKEN}· ".join(each.player.name + _UNBROKEN + figure.format(each.wins) for each in winners)
    return _("Tonight: {wins}", wins=wins) if wins else _("Tonight: no crown yet")


def headline(standings: Standings) -> str:
    match [player.name for player in standings.leaders]:
        case []:
            return _("No crown yet")
        case [name]:
            return _("{name} leads the evening", name=name)
        case [_one, _other] as names:
            return _("{names} share the lead", names=listed(names))
        case names:
            return _("{n} players share the lead", n=len(names))


def games_so_far(standings: Standings) -> str:
    return ngettext("after {n} game", "after {n} games", len(standings.games))


def nose_fact(nose: BestNose) -> str:
    return calls_in_words(nose.calls, nose.mean_error)


def throw_fact(best: BestThrow) -> str:
    chance = _("a chance of {chance}", chance=percent(best.throw.chance, 1))
    return f"{translate(best.result.game.title)}, {chance}"


def outcome(game: PlayedGame) -> str:
    result = game.result
    bots = [result.finishers[seat].name for seat in result.winners if not result.finishers[seat].is_person]
    names = listed([player.name for player in game.winners] or bots) or _("A bot")
    return f"{names}: {result.game.words.score(max(result.scores))}"
