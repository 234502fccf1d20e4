"""Which built sites stay in the cache."""

import os
from threading import Thread
from urllib.request import urlopen

from knobel.site.serve import server_for
from knobel.site.sources import clear_old_sites


def test_a_site_that_is_being_served_outlasts_any_number_of_later_builds(tmp_path):
    sites = [tmp_path / f"site-{number}" for number in range(6)]
    for age, site in enumerate(sites):
        site.mkdir()
        os.utime(site, (age, age))
    with server_for(sites[0], 0) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for _ in range(2):  # the server has gone round its loop once by the second answer
            urlopen(f"http://127.0.0.1:{server.server_port}/").close()
        for later in sites[2:]:
            later.touch()
        clear_old_sites(tmp_path)
        server.shutdown()
    assert sorted(tmp_path.iterdir()) == [sites[0], *sites[2:]]
