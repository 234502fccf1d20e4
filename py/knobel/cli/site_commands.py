"""`knobel serve` and `knobel build`."""

import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path
from threading import Thread

from knobel.cli.common import Command, Report, number_from
from knobel.site.serve import HOST, server_for


def _serve_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=number_from(0, 65535), default=8000, help="8000; 0 takes any free one")
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")


def _serve(arguments: Namespace) -> Report:
    from knobel.site.build import built_site  # slow to import, and only these two commands need it

    server = server_for(built_site(), arguments.port)
    url = f"http://{HOST}:{server.server_port}/"

    def serve() -> None:
        if not arguments.no_open:
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with server:
            server.serve_forever()

    return Report({"url": url}, [f"Knobel is at {url} (Ctrl+C stops it)"], then=serve)


def _build_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")


def _build(arguments: Namespace) -> Report:
    from knobel.site.build import build

    build(arguments.out)
    return Report({"out": str(arguments.out)}, [f"The site is in {arguments.out}"])


COMMANDS = (
    Command("serve", "build the site if needed, serve it here and open the browser", _serve_arguments, _serve),
    Command("build", "write the whole static site", _build_arguments, _build),
)
