"""`umpire site`, and the folder that it writes to."""

import json
import re
from urllib.parse import urljoin

import pytest
from click.testing import CliRunner

from umpire.cli import main
from umpire.web.site_folder import LIST, SiteError, write_site

OLD = {"static/app-A.js": b"old", "static/icon.svg": b"icon", "index.html": b"old page"}
NEW = {"static/app-B.js": b"new", "static/icon.svg": b"icon", "index.html": b"new page"}


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_copy_holds_every_file_that_it_names_and_names_each_by_a_relative_address(tmp_path):
    folder = tmp_path / "new" / "club's site"
    assert CliRunner().invoke(main, ["site", str(folder)]).exit_code == 0
    files, root = contents(folder), "https://example.org/club/"
    named = {
        "index.html": r'(?:href|src)="([^"]+)',
        "tabletop/index.html": r'(?:href|src)="([^"]+)',
        "manifest.webmanifest": r'"src": "([^"]+)',
        "sw.js": r'"(\./[^"]+\.\w+)"',
    }
    for file, pattern in named.items():
        urls = [urljoin(root + file, url) for url in re.findall(pattern, files[file].decode())]
        assert len(urls) > 2
        assert [url for url in urls if url.removeprefix(root) not in files] == []
    assert b"Mozilla Public License" in files["static/licences.txt"]
    assert [name for name in files if name.startswith("static/desk") or name.endswith(".mjs")] == []
    assert b'http-equiv="Content-Security-Policy" content="default-src \'none\'' in files["index.html"]


def test_an_update_replaces_its_own_files_and_leaves_the_clubs(tmp_path):
    write_site(tmp_path, OLD)
    clubs = {"CNAME": b"club.example", "static/badge.png": b"badge"}
    for name, content in clubs.items():
        (tmp_path / name).write_bytes(content)
    write_site(tmp_path, NEW)
    found = contents(tmp_path)
    assert json.loads(found.pop(LIST))["files"] == sorted(NEW)
    assert found == NEW | clubs


def test_a_run_that_was_cut_short_is_finished_by_the_next(tmp_path):
    write_site(tmp_path / "site", OLD)
    with pytest.raises(TypeError):
        write_site(tmp_path / "site", {"static/app-C.js": b"between", "index.html": None})
    write_site(tmp_path / "site", NEW)
    assert contents(tmp_path / "site").keys() == {*NEW, LIST}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("index.html", b"The club's home page"),
        ("index.html/photo.png", b""),
        ("static", b""),
        (LIST, b"notes"),
        (LIST, b'{"files": ["../minutes.txt"]}'),
    ],
)
def test_a_file_that_is_not_its_own_stops_it_before_it_changes_anything(tmp_path, name, content):
    (tmp_path / "minutes.txt").write_text("Minutes")
    (tmp_path / "site" / name).parent.mkdir(parents=True)
    (tmp_path / "site" / name).write_bytes(content)
    before = contents(tmp_path)
    with pytest.raises(SiteError, match=name.split("/")[0]):
        write_site(tmp_path / "site", NEW)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("folder", "cause"),
    [("index.html", "is a file"), ("index.html/site", "cannot be written"), (".", "did not write"), ("", "Give")],
)
def test_a_bad_folder_is_refused_in_plain_words(tmp_path, monkeypatch, folder, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "index.html").write_text("Home")
    result = CliRunner().invoke(main, ["site", folder])
    assert isinstance(result.exception, SystemExit)
    assert cause in result.output
    assert contents(tmp_path) == {"index.html": b"Home"}
