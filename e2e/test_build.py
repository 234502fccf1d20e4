"""The guards of the patches, and what the build takes from a game's folder. These need Node, but no browser."""

import gzip
import shutil
import tomllib
from types import SimpleNamespace

import pytest

from knobel import games
from knobel.site import game_art
from knobel.site.build import built_site
from knobel.site.patch_guards import check_patches
from knobel.site.python_code import app_pack, shipped_files
from knobel.site.runtime import Runtime, runtime
from knobel.site.sources import PATCHES, ROOT, SiteError

GUARDS = tomllib.loads((PATCHES / "guards.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("patch", GUARDS)
def test_a_patch_stops_the_build_if_its_upstream_file_is_gone(patch, tmp_path):
    for name in ("guards.toml", patch):
        shutil.copy(PATCHES / name, tmp_path)
    check_patches(tmp_path, runtime().folder)
    with pytest.raises(SiteError, match=f"{patch} would not take effect"):
        check_patches(tmp_path, tmp_path)


def test_a_patch_stops_the_build_if_its_hook_is_gone(tmp_path):
    script = "node_modules/pyodide/pyodide.mjs"
    (tmp_path / script).parent.mkdir(parents=True)
    (tmp_path / script).write_bytes((runtime().folder / script).read_bytes().replace(b"Streaming(", b"("))
    with pytest.raises(SiteError, match=r"downloaded-files\.js .* no longer has .*instantiateStreaming"):
        check_patches(PATCHES, tmp_path)


def test_a_patch_without_a_guard_stops_the_build(tmp_path):
    shutil.copy(PATCHES / "guards.toml", tmp_path)
    (tmp_path / "new.js").touch()
    with pytest.raises(SiteError, match=r"new\.js has no guard"):
        check_patches(tmp_path, runtime().folder)


def test_a_standard_library_without_its_patch_stops_the_build(tmp_path):
    for name in ("compile.mjs", "compile.py"):
        shutil.copy(runtime().folder / name, tmp_path)
    stock = shutil.copytree(runtime().packages / "pyodide", tmp_path / "node_modules/pyodide") / "python_stdlib.zip"
    shutil.copytree(runtime().packages / "ws", tmp_path / "node_modules/ws")
    (tmp_path / "python_stdlib.pack").write_bytes(gzip.compress(stock.read_bytes()))
    with pytest.raises(SiteError, match=r"sitecustomize\.py did not take effect"):
        app_pack(Runtime(tmp_path))


def test_the_docs_list_every_patch():
    docs = (ROOT / "docs/runtime.md").read_text(encoding="utf-8")
    assert [patch for patch in GUARDS if f"| `{patch}` |" not in docs] == []


def test_a_game_brings_its_css_and_art_from_wherever_it_lies(site, tmp_path, monkeypatch):
    folder = tmp_path / "moon_dice"
    folder.mkdir()
    (folder / "__init__.py").touch()
    (folder / "moon.css").write_text(".crater { color: red; }")
    (folder / "faces.svg").write_text('<svg class="sprites"><symbol id="face-moon" viewBox="0 0 48 48"></symbol></svg>')
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(games, "GAMES", (*games.GAMES, SimpleNamespace(package="moon_dice")))
    same_python = next(site.glob("assets/knobel-*.pack")).read_bytes()  # which takes most of a build's time
    monkeypatch.setattr("knobel.site.build.app_pack", lambda _runtime: same_python)
    with_moon = built_site()
    styles, page = (next(with_moon.glob(name)).read_text(encoding="utf-8") for name in ("assets/*.css", "index.html"))
    assert [rule for rule in (".crater{", ".farm{", ".track{") if rule not in styles] == []
    assert [page.count(f'<g id="face-{face}"') for face in ("moon", "red", "6")] == [1, 1, 1]


def test_a_sprite_is_scaled_to_the_pages_box_and_one_that_is_not_square_is_refused(tmp_path, monkeypatch):
    sheet = tmp_path / "faces.svg"
    monkeypatch.setattr(game_art, "game_art", lambda: [sheet])
    sheet.write_text('<svg>\n  <symbol id="moon" viewBox="0 0 32 32">\n    <circle r="9"/>\n  </symbol>\n</svg>')
    assert '<defs><g id="moon" transform="scale(1.5)"><circle r="9"/></g></defs>' in game_art.sprite_sheets()
    sheet.write_text('<svg><symbol id="moon" viewBox="0 0 32 48"></symbol></svg>')
    with pytest.raises(SiteError, match=r"faces\.svg must begin .* square"):
        game_art.sprite_sheets()


def test_no_css_or_art_goes_into_the_python_pack():
    assert [name for name, _ in shipped_files() if name.endswith((".css", ".svg"))] == []
