"""A broker in memory, and web/js/relay as a page uses it, on a clock that the test moves by seconds."""

from collections import defaultdict

# As in web/js/relay. e2e/test_relay_client.py holds the real client to the same behaviour.
BEAT, GONE_AFTER, SCREEN_GONE_AFTER, REPEAT = 4, 15, 20, 2
LOOK_AGAIN = {True: 6, False: 60}
DOUBT_AFTER, GIVE_UP_AFTER = 4, 8


class Broker:
    def __init__(self):
        self.retained = defaultdict(dict)  # by topic and device
        self.clients = []
        self.is_up = True
        self.publishes_to_lose = self.deliveries_to_lose = 0

    def publish(self, topic, device, kind, body):
        if kind == "message":
            if self.publishes_to_lose:
                self.publishes_to_lose -= 1
                return
            self.retained[topic][device] = body
            if not body:
                del self.retained[topic][device]
        for client in [each for each in self.clients if each.is_heard and topic in each.subscriptions]:
            if kind == "message" and self.deliveries_to_lose:
                self.deliveries_to_lose -= 1
            else:
                client.receive(topic, device, kind, body)

    def restart(self, empty):
        for client in list(self.clients):
            client.hang_up(says_goodbye=False)
        if empty:
            self.retained.clear()


class Subscription:
    def __init__(self, table):
        self.table, self.held, self.present, self.is_late = table, {}, {}, False
        self.sent = self.beat = self.looked = 0
        self.screen_silent_for = SCREEN_GONE_AFTER


class Client:
    """`network` has `is_online`. A line that it cuts stays dead, and says nothing."""

    def __init__(self, broker, network):
        self.broker, self.network = broker, network
        self.subscriptions, self.signals, self.told = {}, [], {}
        self.trouble = self.told_trouble = ""
        self.told_big_screens = []
        self.is_connected, self.dead_for = False, None

    @property
    def is_heard(self):
        return self.is_connected and self.dead_for is None

    def cut(self):
        if self.is_heard:
            self.dead_for = 0

    def hang_up(self, says_goodbye=True):
        for each in self.subscriptions.values() if says_goodbye else ():
            self._beat(each, False)
        if self.is_connected:
            self.broker.clients.remove(self)
        self.is_connected, self.dead_for = False, None

    def follow(self, tables, signals):
        for topic in self.subscriptions.keys() - {table["topic"] for table in tables}:
            self._beat(self.subscriptions.pop(topic), False)
        for table in tables:
            if (each := self.subscriptions.get(table["topic"])) is None:
                each = self.subscriptions[table["topic"]] = Subscription(table)
                self._look(each)
                self._beat(each)
            before, each.table = each.table, table
            each.is_late &= table["message"] is not None
            if table["isAttended"] != before["isAttended"] or table["isBigScreen"] != before["isBigScreen"]:
                self._publish(each, "presence", (id(self), table["isAttended"], table["isBigScreen"]))
            if (table["message"], table["clear"]) != (before["message"], before["clear"]):
                self._send(each)
        for signal in signals:
            if signal["topic"] in self.subscriptions:
                self._publish(self.subscriptions[signal["topic"]], "signal", signal["text"])
        if not self.trouble:
            self._connect()

    def tick(self):
        if self.dead_for is not None:
            self.dead_for += 1
            if self.dead_for >= GIVE_UP_AFTER:
                self.hang_up()
        self._connect()
        for each in list(self.subscriptions.values()):
            each.present = {peer: silent + 1 for peer, silent in each.present.items() if silent + 1 < GONE_AFTER}
            each.sent, each.beat, each.looked = each.sent + 1, each.beat + 1, each.looked + 1
            each.screen_silent_for += 1
            if each.sent >= REPEAT:
                each.is_late = each.table["message"] is not None
                self._send(each)
            if each.beat >= BEAT:
                self._beat(each)
            if each.looked >= LOOK_AGAIN[each.table["isAttended"]]:
                self._look(each)

    def receive(self, topic, device, kind, body):
        each = self.subscriptions[topic]
        if kind == "message":
            each.held = {name: text for name, text in {**each.held, device: body}.items() if text}
        elif kind == "signal" and device != each.table["device"]:
            self.signals.append(f"signal {topic} {device} {body}")
        elif device != each.table["device"]:
            connection, is_here, is_big_screen = body
            is_new = each.present.pop((device, connection), None) is None
            if is_here:
                each.present[device, connection] = 0
                if is_big_screen:
                    each.screen_silent_for = 0
                if is_new:
                    self._beat(each)

    def take_action(self):
        """What the page would send to Python now, if anything."""
        if self.signals:
            return self.signals.pop(0)
        told = self.told, self.told_trouble, self.told_big_screens
        return "refresh" if (self._views(), self.trouble, self._big_screens()) != told else None

    def request(self):
        views, told = self._views(), self.told
        self.told, self.told_trouble, self.told_big_screens = views, self.trouble, self._big_screens()
        changed = {topic: views.get(topic) for topic in {*views, *told} if views.get(topic) != told.get(topic)}
        return {"relay": {"trouble": self.trouble, "tables": changed, "bigScreens": self.told_big_screens}}

    def _big_screens(self):
        return [topic for topic, each in self.subscriptions.items() if each.screen_silent_for < SCREEN_GONE_AFTER]

    def _views(self):
        if not self.is_connected or (self.dead_for or 0) >= DOUBT_AFTER:
            return {}
        return {
            topic: {"held": each.held, "present": sorted({peer for peer, _ in each.present}), "isLate": each.is_late}
            for topic, each in self.subscriptions.items()
        }

    def _connect(self):
        if self.is_connected or not self.subscriptions:
            return
        self.is_connected = self.network.is_online and self.broker.is_up
        self.trouble = "" if self.is_connected else "unreachable"
        if self.is_connected:
            self.broker.clients.append(self)
            for each in self.subscriptions.values():
                each.held, each.present = {}, {}
                self._look(each)
                self._beat(each)

    def _look(self, each):
        each.looked = 0
        if self.is_heard:
            each.held = {**each.held, **self.broker.retained[each.table["topic"]]}

    def _send(self, each):
        each.sent = 0
        if each.table["message"]:
            self._publish(each, "message", each.table["message"])
        for device in each.table["clear"]:
            self._publish(each, "message", "", device)

    def _beat(self, each, is_here=True):
        each.beat = 0
        if each.table["isAttended"]:
            self._publish(each, "presence", (id(self), is_here, each.table["isBigScreen"]))

    def _publish(self, each, kind, body, device=None):
        if self.is_heard:
            self.broker.publish(each.table["topic"], device or each.table["device"], kind, body)
