"""Collects each game's style sheets and sprite sheets from its own folder."""

from importlib import import_module
from pathlib import Path

from knobel import games
from knobel.site.sources import WEB, files_under

ART_SUFFIXES = (".css", ".svg")
FONT = "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
_GAMES_MARK = "/* build: games */"


def game_art() -> list[Path]:
    packages = dict.fromkeys(game.package for game in games.GAMES)  # editions share one
    folders = (Path(folder) for package in packages for folder in import_module(package).__path__)
    return [file for folder in folders for file in files_under(folder) if file.suffix in ART_SUFFIXES]


def style_index() -> str:
    """web/css/index.css, with the games' sheets at its mark."""
    imports = "\n".join(f'@import "{file.as_posix()}";' for file in game_art() if file.suffix == ".css")
    return (WEB / "css" / "index.css").read_text(encoding="utf-8").replace(_GAMES_MARK, imports)


def font_face(url: str) -> str:
    return f'@font-face{{font-family:Nunito;font-weight:200 1000;font-display:swap;src:url("{url}")}}'


def sprite_sheets() -> str:
    shared = sorted((WEB / "art").glob("sprites-*.svg"))
    of_games = [file for file in game_art() if file.suffix == ".svg"]
    return "".join(file.read_text(encoding="utf-8") for file in [*shared, *of_games])
