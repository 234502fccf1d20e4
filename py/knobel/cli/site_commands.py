"""`knobel serve`, `knobel build` and `knobel relay`."""

import os
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from threading import Thread

from knobel.cli.common import Command, Output, number_from
from knobel.site.embedded_relay import data_folder, embedded_relay, lan_address
from knobel.site.relay_check import check_relay
from knobel.site.relays import OWN_RELAY, checked_relay, relays_in, without_login
from knobel.site.serve import EVERY_INTERFACE, HOST, handler_with_relay, server_for
from knobel.site.sources import SiteError, cached_folder

_RELAY_PORT = 8080
_ONLY_HERE = "Other phones cannot reach this address. To let in those on your Wi-Fi, start it with: knobel serve --lan"
_NO_TLS = "A site on HTTPS cannot use a relay at ws://. It needs wss://."


def _serve_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=number_from(0, 65535), default=8000, help="8000; 0 takes any free one")
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")
    parser.add_argument("--lan", action="store_true", help="let the phones in the home network in, and print a QR code")


def _serve(arguments: Namespace) -> Output:
    from knobel.site.build import built_site, copy_site  # slow to import, and only these two commands need it

    site = built_site()
    # In the cache, where old sites are cleared away: a server that is killed would leave a temporary folder behind.
    served = cached_folder(f"{site.name}-served", lambda folder: copy_site(site, folder, [OWN_RELAY]))
    served.touch()
    with ExitStack() as starting:
        handler = handler_with_relay(starting.enter_context(embedded_relay(data_folder())).port)
        host = EVERY_INTERFACE if arguments.lan else HOST
        server = starting.enter_context(server_for(served, arguments.port, handler, host))
        port = server.server_port
        # An invitation starts with the address that its page was opened by.
        url, qr_code = lan_address(port) if arguments.lan else (f"http://{HOST}:{port}/", [])
        running = starting.pop_all()

    def serve() -> None:
        if not arguments.no_open:
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with running:
            server.serve_forever()

    for_other_phones = qr_code if arguments.lan else [_ONLY_HERE]
    return Output({"url": url}, [f"Knobel is at {url} (Ctrl+C stops it)", *for_other_phones], then=serve)


def _build_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    relay_help = "wss://[USER:PASSWORD@]HOST[:PORT][/PATH]; may be repeated; also KNOBEL_RELAY"
    parser.add_argument("--relay", action="append", metavar="URL", help=relay_help)


def _build(arguments: Namespace) -> Output:
    from knobel.site.build import build

    relays = arguments.relay or relays_in(os.environ.get("KNOBEL_RELAY", ""))
    build(arguments.out, [checked_relay(url) for url in relays])
    named = f"Its relay is {' or '.join(map(without_login, relays))}"
    lines = [f"The site is in {arguments.out}", named if relays else "It names no relay, so phones play by link."]
    if any(url != without_login(url) for url in relays):
        lines.append("Everyone can read the relay's login in the page.")
    return Output({"out": str(arguments.out)}, [*lines, *_warning_without_tls(relays)])


def _warning_without_tls(relays: list[str]) -> list[str]:
    return [_NO_TLS] if any(url.lower().startswith("ws:") for url in relays) else []


def _relay_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=number_from(0, 65535), metavar="N", help=f"{_RELAY_PORT}; 0 takes any free one")
    parser.add_argument("--host", metavar="ADDRESS", help=f"where it listens: {EVERY_INTERFACE}, every IPv4 interface")
    parser.add_argument("--data", type=Path, metavar="DIR", help="where it keeps waiting moves; also KNOBEL_DATA")
    parser.add_argument("--check", metavar="URL", help="run no relay, but try whether the broker at URL will do")


def _relay(arguments: Namespace) -> Output:
    if arguments.check is None:
        port = _RELAY_PORT if arguments.port is None else arguments.port
        return _run_relay(arguments.data or data_folder(), port, arguments.host or EVERY_INTERFACE)
    if (arguments.port, arguments.host, arguments.data) != (None, None, None):
        raise SiteError("--check runs no relay, so it takes no --port, --host or --data.")
    return _check_relay(checked_relay(arguments.check))


def _run_relay(data: Path, port: int, host: str) -> Output:
    running = ExitStack()
    relay = running.enter_context(embedded_relay(data, port, host))
    reached_at = HOST if host == EVERY_INTERFACE else f"[{host}]" if ":" in host else host
    url = f"ws://{reached_at}:{relay.port}{OWN_RELAY}"

    def relay_until_stopped() -> None:
        with running:
            relay.process.wait()
        raise SiteError("The relay has stopped.")

    lines = [
        f"The relay is at {url} (Ctrl+C stops it)",
        *([f"It listens on port {relay.port} of every network of this machine."] if host == EVERY_INTERFACE else []),
        f"It keeps waiting moves in {data}",
        "A site on HTTPS needs it behind TLS, at a wss:// address.",
    ]
    return Output({"url": url, "data": str(data)}, lines, then=relay_until_stopped)


def _check_relay(url: str) -> Output:
    check = check_relay(url)
    verdict = [f"{without_login(url)} can be Knobel's relay.", *_warning_without_tls([url])]
    lines = [*(f"ok: {trial}" for trial in check.passed), *([f"failed: {check.cause}"] if check.cause else verdict)]
    return Output({"ok": not check.cause, **asdict(check)}, lines, status=1 if check.cause else 0)


COMMANDS = (
    Command("serve", "build the site if needed, serve it here and open the browser", _serve_arguments, _serve),
    Command("build", "write the whole static site", _build_arguments, _build),
    Command("relay", "run the relay for shared tables alone, or check a broker", _relay_arguments, _relay),
)
