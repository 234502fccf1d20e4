"""Collects each game's style sheets and sprite sheets from its own folder."""

import re
from importlib import import_module
from pathlib import Path

from knobel import games
from knobel.site.sources import WEB, SiteError, files_under

ART_SUFFIXES = (".css", ".svg")
FONT = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
_GAMES_MARK = "/* build: games */"
_SYMBOL = re.compile(r'<symbol id="([^"]+)" viewBox="0 0 (\d+) \2">(.*?)</symbol>', re.DOTALL)
_SIDE = 48  # of the box that the page draws a sprite in


def game_art() -> list[Path]:
    packages = dict.fromkeys(game.package for game in games.GAMES)  # editions share one
    folders = (Path(folder) for package in packages for folder in import_module(package).__path__)
    return [file for folder in folders for file in files_under(folder) if file.suffix in ART_SUFFIXES]


def style_index() -> str:
    """Returns web/css/index.css, with the games' style sheets at its mark."""
    imports = "\n".join(f'@import "{file.as_posix()}";' for file in game_art() if file.suffix == ".css")
    return (WEB / "css" / "index.css").read_text(encoding="utf-8").replace(_GAMES_MARK, imports)


def font_face(url: str) -> str:
    return f'@font-face{{font-family:Nunito;font-weight:200 1000;font-display:swap;src:url("{url}")}}'


def sprite_sheets() -> str:
    shared = sorted((WEB / "art").glob("sprites-*.svg"))
    of_games = [file for file in game_art() if file.suffix == ".svg"]
    return "".join(map(_light_sheet, [*shared, *of_games]))


def _light_sheet(file: Path) -> str:
    """Turns symbols into groups and drops spaces, since the browser copies a sprite for each use."""
    sheet = _SYMBOL.sub(_as_group, re.sub(r">\s+<", "><", file.read_text(encoding="utf-8")))
    if "<symbol" in sheet:
        raise SiteError(f'Each sprite in {file} must begin like <symbol id="name" viewBox="0 0 48 48">, and be square.')
    return sheet


def _as_group(symbol: re.Match[str]) -> str:
    name, side, shapes = symbol.groups()
    scale = "" if int(side) == _SIDE else f' transform="scale({_SIDE / int(side):g})"'
    return f'<defs><g id="{name}"{scale}>{shapes}</g></defs>'
