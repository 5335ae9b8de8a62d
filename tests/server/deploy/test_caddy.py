import os
import subprocess
import time

import requests

from tests.service import LiveServer, Weekend, free_port
from tests.support.programs import needed
from tests.support.twin import ROOT

# Caddy makes its own certificate for localhost. These keep it on loopback and out of the machine's trust store.
TEST_OPTIONS = (
    "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\nocsp_stapling off\n}\n"
)


def first_reply(url, authority):
    for _ in range(600):
        try:
            return requests.get(url, verify=authority, timeout=30)
        except OSError:
            time.sleep(0.1)
    raise AssertionError("Caddy did not start")


def test_the_caddyfile_puts_https_in_front_of_the_service(tmp_path):
    site = f"localhost:{free_port()}"
    (tmp_path / "Caddyfile").write_text(f"{TEST_OPTIONS}import {ROOT / 'deploy' / 'Caddyfile'}\n")
    authority = str(tmp_path / "caddy/pki/authorities/local/root.crt")
    with LiveServer(tmp_path / "data", "--proxies", "1") as server:
        weekend = Weekend(server.organiser())
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
        environment = {**os.environ, **folders, "UMPIRE_DOMAIN": site, "UMPIRE_UPSTREAM": f"127.0.0.1:{server.port}"}
        with subprocess.Popen([needed("caddy"), "run"], cwd=tmp_path, env=environment) as caddy:
            try:
                page = first_reply(f"https://{site}/desk/sign-in", authority)
                code = requests.post(
                    f"https://{site}/api/v1{weekend.path}/join-codes",
                    json={"role": "referee"},
                    headers={"Authorization": f"Bearer {weekend.api.token}"},
                    verify=authority,
                    timeout=30,
                )
            finally:
                caddy.kill()
    assert "Secure" in page.headers["Set-Cookie"]
    assert "max-age" in page.headers["Strict-Transport-Security"]
    assert code.json()["link"].startswith(f"https://{site}/#/join/")
