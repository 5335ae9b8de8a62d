"""A plain install must not ask a platform for a package that it has no wheel for."""

import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support.twin import ROOT
from umpire.store.database import database_url, new_engine
from umpire.store.folder import StoreError


def requirements(package, system, machine, release):
    listed = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    platform = {"sys_platform": system, "platform_machine": machine, "platform_release": release}
    return [each for each in listed if each.name == package and (not each.marker or each.marker.evaluate(platform))]


@pytest.mark.parametrize(
    ("platform", "bundles_libpq", "takes_cryptography_49"),
    [
        (("linux", "x86_64", "6.1.0-28-amd64"), True, True),
        (("linux", "aarch64", "6.8.0-1021-aws"), True, True),
        (("linux", "armv7l", "6.6.51+rpt-rpi-v7"), False, True),
        # A Pi 4 or 5 runs the 32-bit system on a 64-bit kernel.
        (("linux", "aarch64", "6.6.51+rpt-rpi-v8"), False, True),
        (("linux", "aarch64", "6.1.21-v8+"), False, True),
        (("darwin", "x86_64", "22.6.0"), True, False),
        (("darwin", "arm64", "24.1.0"), True, True),
        (("win32", "AMD64", "10"), True, True),
    ],
)
def test_each_platform_is_asked_only_for_what_it_has(platform, bundles_libpq, takes_cryptography_49):
    extras = [each.extras for each in requirements("psycopg", *platform)]
    assert extras == ([set(), {"binary"}] if bundles_libpq else [set()])
    assert all("49.0.0" in each.specifier for each in requirements("cryptography", *platform)) == takes_cryptography_49


def test_postgresql_without_its_client_library_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match="apt-get install libpq5"):
        new_engine(database_url(tmp_path, "postgresql://umpire@127.0.0.1/umpire"))
