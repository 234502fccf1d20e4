"""An evening of several games at a table that gathers, often round a big screen, while people come and go."""

import json
import re

from tests.playing import every_game
from tests.together.evening import Evening
from tests.together.invariants import Broken
from tests.together.phones import SETTINGS
from tests.together.tables import listed, names, type_name

LATECOMERS = ("Eve", "Fred", "Gus")
SHORTEST = {"rule-bidding-rounds": "1", "rule-beans-target": "1"}


class GatheredEvening(Evening):
    """It has these troubles besides two of the usual ones."""

    SHARE_WITH_A_RELAY = 1

    def __init__(self, number):
        super().__init__(number)
        self.screen = self._new_phone() if self.rng.random() < 0.6 else None
        self.troubles[2:] = ["next_game", "next_game", "arrival", *["big_screen_goes"] * bool(self.screen)]
        self.latecomers = list(LATECOMERS)

    def open_the_table(self):
        opener = self.screen or self.players[0]
        plan = {"game": self.rng.choice(every_game()), **SHORTEST}
        opener.storage["settings"] = json.dumps({**json.loads(SETTINGS), "table": plan})
        tab = opener.open().tap("big-screen" if self.screen else "gather")
        if not self.screen:
            type_name(tab, self.names[opener])
        self.links, self.board = [tab.invitation], tab.address.replace("#gather", "#game")
        for guest in [phone.open(self.links[0]) for phone in self.players if phone is not opener]:
            guest.do(guest.controls["main"]["data-action"], form={"name": self.names[guest.phone]})
        self.world.settle()
        if self.screen and self.rng.random() < 0.5:
            self.big_screen_goes()
        if sorted(listed(self.players[0].tabs[0])) != sorted(self.names.values()):
            raise Broken("stuck", "a guest is not at the gathering")
        self._start([phone.tabs[0] for phone in self.players])

    def recover(self):
        super().recover()
        if self.screen and self.screen.tabs:
            tab, key = self.screen.tabs[0], self.players[0].tabs[-1].game["key"]
            self.counts["looks at the big screen"] += 1
            if not tab.address.endswith(key.removeprefix("game:")):
                raise Broken("stuck", "the big screen has not followed the phones")

    def relay_restart(self):
        if self.screen and self.screen.tabs:
            self.screen_address = self.screen.tabs[0].address
        super().relay_restart()

    def big_screen_goes(self):
        """It reloads, or is closed until the next time."""
        address = self.screen.tabs[0].address if self.screen.tabs else self.screen_address
        self.screen.close()
        self.screen_address, self.referee.disturbed = address, self.world.time
        if self.rng.random() < 0.6:
            self.screen.open(address)

    def arrival(self):
        """Someone scans an old code, whatever the table is doing."""
        if self.latecomers and len(self.players) < 5:
            self.recover()
            phone = self._new_phone()
            self.names[phone] = self.latecomers.pop()
            tab = phone.open(self.rng.choice(self.links))
            self.come_to_the_table(tab if "main" in tab.controls else tab.go(self.links[-1]))
            self.players.append(phone)

    def next_game(self):
        self.recover()
        self.play_to_the_end()
        tabs = [self.at_the_table(phone) for phone in self.players]
        if not all(tab.game["over"] for tab in tabs):
            return
        table = self.board.partition("=")[2]
        for tab in tabs:
            if "join-next" in tab.go(f"#next?after={table}").controls:
                tab.tap("join-next")
        leaver = tabs.pop(self.rng.randrange(len(tabs))) if len(tabs) > 2 and self.rng.random() < 0.5 else None
        if leaver:
            self._leave(leaver)
        self._start(tabs)
        if leaver and not self.is_a_phone_missing:
            seats = zip(names(tabs[0]), tabs[0].record["seats"], strict=True)
            if any(name == self.names[leaver.phone] and "bot" not in seat for name, seat in seats):
                raise Broken("stuck", "the game waits for someone who has left")

    def _leave(self, tab):
        """Their phone may be out of reach until the game has been started."""
        self.counts["leavers"] += 1
        self.players.remove(tab.phone)
        if self.rng.random() < 0.3:
            self._lose_the_network(tab.phone)
        while own := re.search(r'<input [^>]*><button id="(remove-\d)"', tab.html):
            tab.tap(own[1])
        for other in tab.phone.tabs:
            other.go("#")

    def _start(self, tabs):
        """One phone starts a game. Or two do, at once or out of reach, each with a choice of its own."""
        starters = self.rng.sample(tabs, self.rng.choice([1, 2, 2]))
        self.counts["games"] += 1
        if starters[1:]:
            self.counts["two starts"] += 1
            self._lose_the_network(starters[1].phone)
        for tab in starters:
            game = self.rng.choice(every_game())
            tab.do(f"plan_game {game}").do(f"plan_length {game} 1")
            if "add-bot" in tab.controls and self.rng.random() < 0.3:
                tab.do("add_bot casual")
            if "add-person" in tab.controls and self.rng.random() < 0.2:
                tab.tap("add-person")
                self.is_a_phone_missing |= "emptied_device" in self.troubles
            self.board = tab.tap("start").board
            self.referee.check()
        self.links.append(starters[0].invitation)
        if self.rng.random() < 0.6:
            self.play(taps=5)
        self.recover()
        self.links.append(self.at_the_table(self.players[0]).invitation)
