import mimetypes
import os
import socket
from contextlib import ExitStack
from threading import Thread
from urllib.request import urlopen

import pytest

from knobel.site.serve import HOST, server_for
from knobel.site.sources import clear_old_sites


@pytest.mark.parametrize(
    ("name", "kind"),
    [("sw.js", "text/javascript"), ("a.css", "text/css"), ("index.html", "text/html"), ("a.svg", "image/svg+xml")],
)
def test_a_file_has_its_type_whatever_the_system_calls_it(tmp_path, monkeypatch, name, kind):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, (tmp_path / name).suffix, "text/plain")
    assert mimetypes.guess_type(name)[0] == "text/plain"
    (tmp_path / name).touch()
    with server_for(tmp_path, 0) as server:
        Thread(target=server.handle_request, daemon=True).start()
        with urlopen(f"http://{HOST}:{server.server_port}/{name}") as response:
            assert response.headers.get_content_type() == kind


def test_a_crowd_gets_in_even_before_the_server_turns_to_it(tmp_path):
    with server_for(tmp_path, 0) as server, ExitStack() as stack:
        address = (HOST, server.server_port)
        phones = [stack.enter_context(socket.create_connection(address, timeout=10)) for _ in range(60)]
        assert {phone.getpeername() for phone in phones} == {address}


def test_a_site_that_is_being_served_outlasts_any_number_of_later_builds(tmp_path):
    sites = [tmp_path / f"site-{number}" for number in range(6)]
    for age, site in enumerate(sites):
        site.mkdir()
        os.utime(site, (age, age))
    with server_for(sites[0], 0) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for _ in range(2):  # the server has gone round its loop once by the second answer
            urlopen(f"http://{HOST}:{server.server_port}/").close()
        for later in sites[2:]:
            later.touch()
        clear_old_sites(tmp_path)
        server.shutdown()
    assert sorted(tmp_path.iterdir()) == [sites[0], *sites[2:]]
