import ast
import gzip
import json
import os
import re
import shutil
import socket
import subprocess
import sys
from importlib.machinery import FrozenImporter
from io import BytesIO
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

import pytest

from knobel.site.build import build
from knobel.site.python_code import shipped_files
from knobel.site.runtime import runtime
from knobel.site.sources import ROOT, SiteError, files_under


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)


def test_our_server_sends_the_headers_that_netlify_reads_from_its_file(site, host):
    netlify = json.loads(run("node", "e2e/netlify.mjs", site / "_headers", cwd=ROOT).stdout)
    assert (netlify["errors"], netlify["build"]["command"], Path(netlify["build"]["publish"]).name) == (
        [],
        "make build",
        "dist",
    )
    for path in ["/", *(f"/{file.relative_to(site).as_posix()}" for file in files_under(site))]:
        expected = {
            name: value
            for rule in netlify["rules"]
            if re.match(rule["pattern"], path)
            for name, value in rule["values"].items()
        }
        with urlopen(host.origin + path) as response:
            assert {name: response.headers.get_all(name) for name in expected} == {
                name: [value] for name, value in expected.items()
            }
        assert "default-src 'self'" in expected["Content-Security-Policy"]
        assert ("immutable" in expected.get("Cache-Control", "")) == bool(re.search("-[0-9a-f]{12}", path))
        assert path not in ("/", "/index.html", "/sw.js") or expected["Cache-Control"] == "no-cache"
        assert not path.endswith(".wasm") or expected["Content-Type"] == "application/wasm"


def test_the_site_ships_the_licences_of_what_it_bundles(site):
    text = (site / "licences.txt").read_text(encoding="utf-8")
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "NumPy Developers",
        "@pyscript/core",
        "idiomorph",
        "workbox-precaching",
        "htpy",
        "Pallets",
    ):
        assert words in text


def test_no_module_that_our_code_imports_was_cut_from_the_standard_library():
    def modules(archive):
        with ZipFile(archive) as zipped:
            return {name.rsplit(".", 1)[0].removesuffix("/__init__").replace("/", ".") for name in zipped.namelist()}

    cut = modules(runtime().packages / "pyodide/python_stdlib.zip") - modules(
        BytesIO(gzip.decompress((runtime().folder / "python_stdlib.pack").read_bytes()))
    )
    cut = {name for name in cut if not FrozenImporter.find_spec(name)}  # those are built into the interpreter
    imported = set()
    for source in (content for name, content in shipped_files() if re.fullmatch(r"(knobel|htpy|bs4)/.*\.py", name)):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert ("email" in cut, "difflib" in imported, imported & cut) == (True, True, set())


def test_a_build_replaces_an_earlier_one_and_nothing_else(site, tmp_path):
    build(tmp_path)
    for name in ("assets/main-0123456789ab.js", "assets/mine.txt"):
        (tmp_path / name).write_text("older")
    build(tmp_path)
    assert [file.name for file in files_under(tmp_path) if file.read_bytes() == b"older"] == ["mine.txt"]
    (tmp_path / "index.html").write_text("my own page")
    with pytest.raises(SiteError, match="not from a build of Knobel"):
        build(tmp_path)


def test_a_busy_port_gets_a_clear_message(site):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        refused = run(sys.executable, "-m", "knobel", "serve", "--no-open", "--port", port)
    assert (refused.returncode, refused.stderr) == (2, f"knobel: Port {port} is in use. Choose another with --port.\n")


def test_a_missing_node_gets_a_clear_message(tmp_path):
    environment = {**os.environ, "PATH": str(tmp_path), "KNOBEL_CACHE": str(tmp_path / "cache")}
    refused = run(sys.executable, "-m", "knobel", "build", "--out", tmp_path / "site", env=environment)
    assert (refused.returncode, refused.stderr.count("\n"), "need Node 20.19" in refused.stderr) == (2, 1, True)


def test_a_node_that_is_too_old_gets_a_clear_message(tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho v20.18.3")
    (tmp_path / "node").chmod(0o755)
    environment = {**os.environ, "PATH": str(tmp_path), "KNOBEL_CACHE": str(tmp_path / "cache")}
    refused = run(sys.executable, "-m", "knobel", "build", "--out", tmp_path / "site", env=environment)
    assert refused.stderr == "knobel: The site and the relay need Node 20.19 or newer, and this is Node v20.18.3.\n"


def test_installed_from_git_by_way_of_a_wheel_it_builds_and_serves_with_an_empty_cache(site, tmp_path):
    repository, installed = tmp_path / "repository", tmp_path / "installed"
    shutil.copytree(
        ROOT, repository, ignore=shutil.ignore_patterns(".git", ".venv", "node_modules", ".*_cache", "dist")
    )
    for arguments in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@invalid", "commit", "-m", "all"],
    ):
        assert run("git", *arguments, cwd=repository).returncode == 0
    pip = [sys.executable, "-m", "pip"]
    assert run(*pip, "wheel", "--no-deps", "-w", tmp_path, f"git+{repository.as_uri()}").returncode == 0
    assert run(*pip, "install", "--no-deps", "--target", installed, *tmp_path.glob("*.whl")).returncode == 0
    shutil.rmtree(repository)

    outside = {"cwd": installed, "env": {**os.environ, "KNOBEL_CACHE": str(tmp_path / "cache")}}
    assert (
        str(installed) in run(sys.executable, "-c", "import knobel.site.sources as s; print(s.WEB)", **outside).stdout
    )
    built = run(sys.executable, "-m", "knobel", "build", "--out", tmp_path / "site", **outside)
    assert (built.returncode, "Fetching numpy" in built.stderr) == (0, True)
    # A new machine makes the very same runtime, so a new deployment never makes players fetch it again.
    for pattern in ("pyodide-*", "numpy-*", "knobel-*.pack"):
        assert next((tmp_path / "site/assets").glob(pattern)).name == next((site / "assets").glob(pattern)).name
    serve = [sys.executable, "-m", "knobel", "serve", "--no-open", "--port", "0", "--json"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **outside) as server:
        try:
            with urlopen(json.loads(server.stdout.readline())["url"]) as response:
                assert b"Quick game" in response.read()
        finally:
            server.terminate()
