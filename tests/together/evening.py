"""One evening at a table whose seats were set up first, with all that goes wrong there."""

import random
import re
from collections import Counter

from knobel.screens.frame.address import link
from tests.playing import every_game
from tests.together.invariants import SETTLED_AFTER, Broken, Referee, tables_in
from tests.together.phones import SETTINGS, Phone, World
from tests.together.tables import names

NAMES = ("Ada", "Ben", "Cleo", "Dora")
EVENTS = 8
BY_LINK = ("full_storage", "emptied_device", "old_link", "second_tab", "reload", "rematch", "stand_in", "late_watcher")
WITH_A_RELAY = (*BY_LINK, "lost_publish", "dead_socket", "relay_restart", "many_tables")


class Evening:
    """Each has three kinds of trouble, so that they meet often."""

    SHARE_WITH_A_RELAY = 0.85

    def __init__(self, number):
        self.rng = rng = random.Random(number)
        self.world = World(has_relay=rng.random() < self.SHARE_WITH_A_RELAY)
        self.referee, self.counts = Referee(self.world), Counter(evenings=1)
        self.troubles = rng.sample(WITH_A_RELAY if self.world.broker else BY_LINK, 3)
        self.names = dict(zip([self._new_phone() for _ in range(rng.choice([2, 2, 2, 3, 3, 4]))], NAMES, strict=False))
        self.players, self.is_a_phone_missing = list(self.names), False
        self.links = []  # all that were ever sent, for the table that is being played

    def _new_phone(self):
        self.world.phones.append(Phone(self.world))
        return self.world.phones[-1]

    def run(self):
        self.open_the_table()
        for _ in range(EVENTS):
            event = self.rng.choice([*self.troubles, "play", "play", "recover"])
            self.counts[event] += 1
            getattr(self, event)()
            self.referee.check()
            self.world.wait(self.rng.choice([0, 0, 1, 3, 6, 25]))
            self.referee.check()
        self.recover()
        return self.counts + Counter(requests=self.world.requests)

    # What people do

    def open_the_table(self):
        opener, *guests = self.players
        seats = ["human", *["guest"] * len(guests), *["casual"] * (self.rng.random() < 0.2)]
        plan = {f"who-{seat}": kind for seat, kind in enumerate(seats)}
        plan |= {
            "game": self.rng.choice([*every_game(), *every_game("answers")]),
            "seats": str(len(seats)),
            "name-0": NAMES[0],
        }
        plan |= {f"rule-{plan['game']}-target": self.rng.choice("112")}
        opener.storage["settings"] = SETTINGS.removesuffix("}") + f',"table":{plan}}}'.replace("'", '"')
        tab = opener.open().tap("again")
        self.board, self.links = tab.board, [tab.go(tab.board).invitation]
        if is_at_once := len(guests) > 1 and self.rng.random() < 0.5:
            self.counts["two guests at once"] += 1
        for tab in [guest.open(self.links[0]) for guest in guests] if is_at_once else ():
            tab.do(tab.controls["main"]["data-action"], form={"name": self.names[tab.phone]})
        for guest in () if is_at_once else guests:
            self.come_to_the_table(guest.open(self.links[-1]))
            self.pass_on(guest.tabs[-1])
        self.recover()
        if sorted(seat["name"] for seat in opener.tabs[0].record["seats"])[: len(self.names)] != sorted(
            self.names.values()
        ):
            raise Broken("stuck", "a guest has no seat")

    def come_to_the_table(self, tab):
        """From the page of an invitation: to one's own seat, or else to any that is free."""
        while tab.reply["next"] and not tab.game:
            self.world.wait(1)
        name = self.names.get(tab.phone)
        if tab.game or "watch" not in tab.controls:
            return
        if own := re.search(rf'>{name}</bdi></span><\w+ [^>]*?id="(claim-\d)"', tab.html):
            self.confirm(tab.tap(own[1]))
        else:
            tab.tap("main" if name and "main" in tab.controls else "watch", name=name)

    def confirm(self, tab):
        if "confirm" in tab.controls:
            tab.tap("confirm")

    def at_the_table(self, phone):
        """Its tab in front, which shows the board. Whoever has lost the table opens the latest link again."""
        tab = phone.tabs[-1] if phone.tabs else phone.open(self.board)
        if tab.address != self.board:
            tab.go(self.board)
        if not tab.game:
            self._seats_change()
            self.come_to_the_table(tab.go(self.links[-1]))
        return tab.go(self.board) if tab.address.startswith("#gather") else tab

    def pass_on(self, tab):
        """Without a relay the others get the link, and most open it."""
        if tab.game and tab.board == self.board:
            if self.world.broker:
                self.links.append(tab.invitation)
                return
            self.links.append(tab.send_link())
            for phone in self.players:
                if phone is not tab.phone and phone.tabs and self.rng.random() < 0.8:
                    self.come_to_the_table(phone.tabs[-1].go(self.links[-1]))

    def move(self, tab):
        table, before = tab.board.partition("=")[2], tab.record["moves"]
        controls = tab.controls
        button = self.rng.choice(tab.moves_offered)
        passes = int(tab.game["revision"].partition("-")[0]) - len(before)
        tab.do(controls[button]["data-action"])
        choices = passes + (controls[button]["data-move"] != "roll")
        self.referee.note_tap(table, before, tab.record, choices, self.names.get(tab.phone))
        self.world.settle()
        self.counts["moves"] += 1
        self.referee.check()

    def play(self, taps=3):
        tab = None
        for _ in range(self.rng.randint(1, taps)):
            if not (movers := [each for each in self.world.tabs if each.may_move]):
                break
            self.move(tab := self.rng.choice(movers))
        if tab and (not self.world.broker or self.rng.random() < 0.3):
            self.pass_on(tab)

    def recover(self):
        """All is mended, and everyone comes to the table."""
        for phone in self.world.phones:
            phone.is_online, phone.is_full = True, False
        self.referee.offline_since.clear()
        self.referee.disturbed = self.world.time
        if broker := self.world.broker:
            broker.is_up, broker.publishes_to_lose, broker.deliveries_to_lose = True, 0, 0
        tabs = [self.at_the_table(phone) for phone in self.players]
        if later := next((tab.board for tab in tabs if tab.game and tab.board != self.board), None):
            self.board = later  # an old link has led to the rematch
            tabs = [self.at_the_table(phone) for phone in self.players]
        if broker:
            self.world.wait(SETTLED_AFTER)
            for tab in tabs:
                self._say_which_player(tab)
        else:
            for sender, receiver in zip([*tabs, *tabs[:-2]], [*tabs[1:], *tabs[:-1]], strict=True):
                self.links.append(sender.send_link())
                receiver.go(self.links[-1]).go(self.board)
        self.referee.check()
        self.referee.someone_can_go_on(tabs, self.is_a_phone_missing)

    def _say_which_player(self, tab):
        """On an emptied device and out of reach, someone has asked for the seat that was theirs already."""
        if "Are you one of the players?" in tab.text("company") and (name := self.names[tab.phone]) in names(tab):
            tab.tap("company").tap(f"take-over-{names(tab).index(name)}").tap("confirm").go(self.board)
            self.counts["seats taken back"] += 1

    # What goes wrong

    def _seats_change(self):
        self.is_a_phone_missing = True
        self.referee.changed_hands.add(self.board.partition("=")[2])

    def _lose_the_network(self, phone):
        phone.lose_the_network()
        self.referee.offline_since.setdefault(phone, self.world.time)

    def reload(self):
        phone = self.rng.choice(self.players)
        phone.close()
        self.referee.disturbed = self.world.time
        self.at_the_table(phone)

    def full_storage(self):
        (phone := self.rng.choice(self.players)).is_full = True
        self.play()
        if self.rng.random() < 0.7:
            phone.close()
            self.at_the_table(phone)

    def emptied_device(self):
        (phone := self.rng.choice(self.players)).close()
        phone.storage = {"settings": SETTINGS}
        self.referee.forget(phone)
        self._seats_change()
        if self.world.broker and self.rng.random() < 0.5:
            self._lose_the_network(phone)
        self.come_to_the_table(tab := phone.open(self.rng.choice(self.links)))
        if tab.may_move:
            self.move(tab)
        self.pass_on(tab)

    def old_link(self):
        self.come_to_the_table(self.at_the_table(self.rng.choice(self.players)).go(self.rng.choice(self.links)))

    def second_tab(self):
        phone = self.rng.choice(self.players)
        if len(phone.tabs) > 1:
            return self.rng.choice(phone.tabs).close()
        if self.rng.random() < 0.5:
            return self.come_to_the_table(phone.open(self.rng.choice([self.board, *self.links])))
        # Both tabs show the invitation, and the second is tapped only after the first has played.
        phone.close()
        phone.storage = {"settings": SETTINGS}
        self.referee.forget(phone)
        self._seats_change()
        late, first = phone.open(self.links[0]), phone.open(self.links[0])
        self.come_to_the_table(first)
        self.play()
        return "watch" in late.controls and late.tap("watch")

    def lost_publish(self):
        setattr(self.world.broker, self.rng.choice(["publishes_to_lose", "deliveries_to_lose"]), 1)
        self.referee.disturbed = self.world.time
        self.play()
        self.world.broker.publishes_to_lose = self.world.broker.deliveries_to_lose = 0

    def dead_socket(self):
        self._lose_the_network(phone := self.rng.choice(self.players))
        self.play()
        if self.rng.random() < 0.5:  # only the socket is dead
            phone.is_online = True
            self.referee.offline_since.pop(phone)
            self.referee.disturbed = self.world.time

    def relay_restart(self):
        """While every page is closed. Not all come back at once."""
        for phone in self.world.phones:
            phone.close()
        self.world.broker.restart(empty=self.rng.random() < 0.5)
        self.referee.disturbed = self.world.time
        for phone in self.rng.sample(self.players, self.rng.randint(1, len(self.players))):
            self.at_the_table(phone)

    def stand_in(self):
        tab = self.at_the_table(self.rng.choice(self.players))
        self._hand_a_seat_to_a_bot(tab)
        self.pass_on(tab)

    def _hand_a_seat_to_a_bot(self, tab):
        """Or takes one back."""
        if not tab.game:
            return
        board = tab.board
        self.referee.changed_hands.add(board.partition("=")[2])
        offers = re.findall(r'id="([\w-]+)"[^>]*>(?:Let a bot play|Take it back)<', tab.go(f"{board}&sheet=table").html)
        if offers := [offer for offer in offers if offer != "main"]:
            self.confirm(tab.tap(self.rng.choice(offers)))
        tab.go(board)

    def late_watcher(self):
        """They try all that they are offered while they are out of reach, and return at the next recovery."""
        self.come_to_the_table(tab := self._new_phone().open(self.rng.choice(self.links)))
        self._lose_the_network(tab.phone)
        self._hand_a_seat_to_a_bot(tab)
        self.play(taps=6)
        if not self.world.broker and tab.game:
            self.pass_on(tab)

    def play_to_the_end(self):
        """If that is near."""
        for _ in range(40):
            if not (movers := [tab for tab in self.world.tabs if tab.may_move and tab.board == self.board]):
                break
            self.move(tab := self.rng.choice(movers))
            if not (self.world.broker or tab.may_move or tab.game["over"]):
                self.pass_on(tab)

    def rematch(self):
        """The call for either game may come before the others have the end."""
        self.play_to_the_end()
        ended = [tab for tab in self.world.tabs if tab.game.get("over") and tab.address == self.board]
        for tab in [each for each in ended if each.phone in self.players][:1]:
            if "play-next" in tab.do("show_result").controls:
                tab.tap("play-next")
            ways_on = ["rematch", *(f"next-{game}" for game in every_game() if f"next-{game}" in tab.controls)]
            if tab.tap(self.rng.choice(ways_on)).game and tab.board != self.board:
                self.counts["rematches"] += 1
                self.board = tab.board
                self.links.append(tab.send_link())
                for phone in self.players:
                    self.come_to_the_table((phone.tabs[-1] if phone.tabs else phone.open()).go(self.links[-1]))

    def many_tables(self):
        """One phone opens more tables, moves at each while offline, and then shows only the start screen."""
        self.troubles.remove("many_tables")
        opener, guest = (self.at_the_table(phone) for phone in self.players[:2])
        if not (opener.phone.is_online and guest.phone.is_online) or opener.phone.is_full or guest.phone.is_full:
            return
        self.world.wait(SETTLED_AFTER)
        boards = []
        for _ in range(self.rng.choice([5, 5, 11])):
            boards.append(opener.go(link("new", game="bidding", seats="human,guest")).board)
            self.come_to_the_table(guest.go(opener.invitation))
            self.world.wait(1)
        self._lose_the_network(opener.phone)
        for board in boards:
            self.move(opener.go(board))
        for phone in self.players[:2]:
            phone.close()
            phone.is_online = True
            self.referee.offline_since.pop(phone, None)
            phone.open()
        self.referee.disturbed = self.world.time
        self.world.wait(SETTLED_AFTER)
        sent, heard = (tables_in(phone.storage) for phone in self.players[:2])
        if any(sent[name]["moves"] != heard[name]["moves"] for name in (board.partition("=")[2] for board in boards)):
            raise Broken("stuck", "a move at one of many tables has not arrived")
