"""`knobel serve` and `knobel build`."""

import os
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path
from threading import Thread

from knobel.cli.common import Command, Report, number_from
from knobel.site.relays import OWN_RELAY, checked_relay
from knobel.site.serve import EVERY_INTERFACE, HOST, handler_with_relay, server_for
from knobel.site.sources import cached_folder


def _serve_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=number_from(0, 65535), default=8000, help="8000; 0 takes any free one")
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")
    parser.add_argument("--lan", action="store_true", help="let the phones in the home network in, and print a QR code")


def _serve(arguments: Namespace) -> Report:
    from knobel.site.build import built_site, copy_site  # slow to import, and only these two commands need it
    from knobel.site.embedded_relay import data_folder, embedded_relay, lan_address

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

    return Report({"url": url}, [f"Knobel is at {url} (Ctrl+C stops it)", *qr_code], then=serve)


def _build_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--relay", action="append", metavar="URL", help="wss://…; may be repeated; also KNOBEL_RELAY")


def _build(arguments: Namespace) -> Report:
    from knobel.site.build import build

    relays = arguments.relay or os.environ.get("KNOBEL_RELAY", "").replace(",", " ").split()
    build(arguments.out, [checked_relay(url) for url in relays])
    return Report({"out": str(arguments.out)}, [f"The site is in {arguments.out}"])


COMMANDS = (
    Command("serve", "build the site if needed, serve it here and open the browser", _serve_arguments, _serve),
    Command("build", "write the whole static site", _build_arguments, _build),
)
