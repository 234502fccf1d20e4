"""A stored game for every phase of both games, and the address of every screen."""

from functools import cache

from knobel.games import GAMES, games_with
from tests.beans.five_positions import RED, card, reds
from tests.evening.stored import bidding, pad, played
from tests.playing import as_json, new_table, play_out, record_json

PHASES = {
    "bidding": {
        "bid": lambda state: state.due == "bid" and state.lowest_bid and state.round > 2,
        "roll": lambda state: state.due == "roll" and state.kept and state.round > 2,
        "keep": lambda state: state.due == "keep" and state.round > 2,
        "card": lambda state: state.due == "card" and state.round > 2,
    },
    "beans": {
        "roll": lambda state: state.due == "roll" and state.field and max(state.scores),
        "place": lambda state: (
            state.due == "place" and state.field and len(state.thrown) > 3 and state.farms[state.roller].is_ripe
        ),
        "answer": lambda state: state.due == "answer" and state.thrown,
    },
}
CHALLENGE = (
    "DctBCoAgEEbhq8S_nsJw1x3atZNZTDSUYBpaEIR3z_X73ocRk8OqEgvIxScEQjkkX2Ay9OGWvOuNyVaCdEV1a4zJOczy-tMHL1H75dC0pSytGbLtHMz"
    "IzPUH352e7908"
)
EVENING = "#tonight?of=seven"  # it is shown with `evening_of_seven` stored
A_DAYS_TAPS = ("second", "main", "bid-3", "main", "call-50", "main", "second", "main")
UPDATED = {"updated": "2026-01-02T10:00:00"}
NAMES = ("Ada", "Otto", "Zoë", "Jürgen", "Mei")
LONG_NAMES = ("Maximiliane", "Wolfgang", "Hannelore", "Konstantin", "Friederike")


@cache
def stored_games():
    """By id, such as `beans-5-place`. Every seat is human, so the position stays as it is."""
    games = {}
    for game, phases in PHASES.items():
        for seats in (2, 5):
            table = play_out(new_table(game, *["steady"] * seats, seed="screens 2"))
            whole = {**as_json(table), "seats": [{"name": name} for name in NAMES[:seats]]}
            games[f"{game}-{seats}-over"] = {**whole, "knobel": {**whole["knobel"], **UPDATED}}
            for phase, is_it in phases.items():
                step = next(
                    step for step, state in enumerate(table.states) if is_it(state) and len(state.legal_moves()) != 1
                )
                games[f"{game}-{seats}-{phase}"] = {**whole, "moves": whole["moves"][:step], "knobel": UPDATED}
        real = games[f"{game}-5-roll"]
        games[f"{game}-5-real"] = {**real, "knobel": {"real_dice": True}}
        for phase in [*phases, "over"]:
            long_names = [{"name": name} for name in LONG_NAMES]
            games[f"{game}-long-{phase}"] = {**games[f"{game}-5-{phase}"], "seats": long_names}
    games |= _five_beans()
    won = games["beans-2-over"]
    ahead = max((0, 1), key=won["knobel"]["final_scores"].__getitem__)
    seats = [{"name": "Ada"} if seat == ahead else {"name": "Pip", "bot": "steady"} for seat in (0, 1)]
    games["ladder-over"] = {**won, "seats": seats}
    games["bidding-30-bid"] = record_json("bidding", "card a a a a", "bid 29", rules={"top_bid": 30})
    games["bidding-30-roll"] = record_json("bidding", "card a a a a", "bid 30", "out", rules={"top_bid": 30})
    closed, long_names = ("card a a a a", *["bid 3"] * 4, "out"), [{"name": name} for name in LONG_NAMES]
    games["bidding-calls-roll"] = record_json("bidding", *closed, seats=long_names)
    calls = {"guesses": [f"{len(closed)} {seat} call 0 {45 + 10 * (seat % 2) + 9 * seat}" for seat in range(5)]}
    games["bidding-calls-keep"] = record_json("bidding", *closed, "roll 1 2 5 5 5 6", seats=long_names, knobel=calls)
    games["card-entry"] = record_json("beans", knobel={"real_cards": True})
    games["earlier-entry"] = {**games["beans-2-place"], "knobel": {"real_dice": True, "real_cards": True}}
    return games


def _five_beans():
    """The widest orders with their chances beside the second try, and a last harvest that overtakes."""
    seats = [{"name": name} for name in LONG_NAMES]
    wide = card("blue blue purple or green red red", "a b c d e", "green/orange " * 4 + "green/orange")
    paid = [each for done in (4, 3, 3, 3, 3) for each in (reds(done), card())]
    harvests = [move for seat in (1, 2, 3, 4, 0) for move in (f"harvest {seat}", card())]
    return {
        "beans5-5-place": record_json("beans5", *[wide] * 10, f"roll {RED}", seats=seats),
        "beans5-5-over": record_json("beans5", *paid, f"roll {RED}", *harvests, seats=seats, rules={"target": 1}),
    }


@cache
def evening_of_seven():
    """The stored texts of an evening with seven long names, a best nose and a throw to tell of."""
    five, others = ", ".join(LONG_NAMES), "Maximiliane, Wolfgang, Annemarie-Charlotte, Bartholomäus"
    return [
        bidding("31T20:00", "Maximiliane, Wolfgang", guesses=["3 0 call 0 60", "3 1 call 0 70"]),
        played("beans", "31T20:30", LONG_NAMES),
        *(pad(f"31T21:{minutes}", five) for minutes in (10, 20, 30, 40)),
        pad("31T22:00", others, "Annemarie-Charlotte", "Bartholomäus", game="bidding"),
    ]


def boards():
    return [f"#game?id={name}" for name in stored_games() if not name.endswith(("over", "entry"))]


def other_screens():
    """An address may be followed by what to tap there, each after a `>`."""
    sheets = ["menu", "hints", "rules", "log", "dice", "seed", "seat&seat=1", "goal&goal=a+a+a+a"]
    return [
        "#more",
        "#call?seed=a > #main",
        "#call?seed=a&calls=50",
        "#call?seed=a&calls=50-50-50-50",
        "#call?seed=a&calls=" + "-".join(["90"] * 10),
        "#tonight",
        *(EVENING + taps for taps in ("", " > #game-2", " > #game-7")),
        "#settings",
        "#games",
        "#daily?date=2027-01-31",
        *("#daily?date=2027-01-31" + " > #".join(["", *A_DAYS_TAPS[:taps]]) for taps in (1, 2, 3, 4, 5, 6, 8)),
        "#practice?id=beans-2-over&step=5",
        "#archive",
        "#pad",
        "#pad > #pad-bidding > #card > #known-0-3 > #player-0",
        "#pad > #pad-beans > #card-0 > #known-0-0 > #player-0",
        "#pad > #pad-bidding > #player-0 > #made > #rounds > #entry-0",
        "#pad > #pad-beans > #player-0 > #to-list > #entry-0",
        "#pad > #pad-bidding > #to-people",
        "#decks > #copy-beans > #change-1 > #order-3",
        "#lab?game=beans&goal=red%3Bblue+blue%3Ba+a+a%3Bgreen%3Bno+red%3Ba+a+a+a > #stand-1 > #further-2",
        "#mistakes",
        *(f"#crib?game={game.key}" for game in games_with("crib")),
        *(
            f"#drill?game={game.key}&rule={game.crib.rules[0].key}&seed=a&marks={marks}"
            for game in games_with("crib")
            for marks in ("", "10110")
        ),
        "#ladder",
        f"#challenge?deal={CHALLENGE}",
        "#storage > #export-old",
        "#decks",
        "#decks > #copy-bidding",
        "#game?id=card-entry",
        *(f"#game?id=earlier-entry&sheet={sheet}" for sheet in ("log", "seat", "name", "correct&move=0")),
        "#game?id=earlier-entry&sheet=correct&move=4",
        "#game?id=earlier-entry&sheet=correct&move=4 > #second",
        "#game?id=earlier-entry&sheet=correct&move=4 > #second > #second",
        "#game?id=bidding-2-keep&sheet=menu > #set-tutor-on > #close > #second",
        "#setup?game=bidding",
        "#setup?game=beans > #add-seat > #add-seat > #add-seat",
        "#review?id=beans-2-over > #tab-dice > #verify",
        "#review?id=beans-2-over > #tab-moves > #step-last > #step-back > #step-back > #step-back",
        "#lab?game=bidding&goal=a+a+a+b+b+b&dice=1+2+2+4+4+4&attempts=2",
        "#lab?game=beans&goal=rot+rot+bleu",
        "#lab?game=beans&goal=a+a+a+a&field=red+%7C+blue",
        "#review?id=bidding-5-over",
        "#review?id=beans-long-over",
        "#review?id=beans-long-over&tab=moves",
        "#review?id=bidding-long-over&step=2",
        "#review?id=beans-2-over&step=30&sheet=seat&seat=1",
        *(f"#rules?game={game.key}" for game in GAMES),
        *(f"#game?id={name}" for name in stored_games() if name.endswith("over")),
        *(f"#learn?game={game.key}" for game in games_with("lesson")),
        "#setup?game=bidding > #chair-1",
        *(f"#game?id=beans-5-place&sheet={sheet}" for sheet in sheets),
        "#game?id=beans5-5-place > #second-try",
        "#game?id=bidding-2-bid&sheet=seat&seat=0",
        "#game?id=bidding-calls-roll > #call-0",
        "#",
    ]
