import base64
import hashlib
import os
import re
import shutil
import subprocess
import sys
import threading
import warnings
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import Error, expect

from tests.browser.field_app import book_in, joined, tap, visit, wait_until_sent
from tests.browser.legibility import check_screen
from tests.service import LiveServer, Weekend
from umpire.server.lan.addresses import local_name
from umpire.server.lan.certificate import read_certificate


class Hotspot(BaseHTTPRequestHandler):
    """Stands between a phone and the server. It can play a later release, a login page, or a full disk."""

    def relay(self):
        hotspot = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if hotspot.disk_full and "/events/" in self.path:
            return self.answer(503, "application/json", b'{"message": "The disk is full."}')
        if hotspot.wants_login and self.path == "/":
            hotspot.logins += 1
            return self.answer(200, "text/html", b"<title>Camp Wi-Fi</title>")
        passed = {name: self.headers[name] for name in ("Authorization", "Content-Type") if name in self.headers}
        reply = requests.request(self.command, hotspot.behind + self.path, data=body, headers=passed, timeout=60)
        content = reply.content
        if hotspot.upgraded:
            content = content.replace(b"<body>", b'<body class="later">') if self.path == "/" else content
            content = (
                re.sub(rb"(?<=[\"`-])[0-9a-f]{12}(?=[\"`])", b"later", content) if self.path == "/sw.js" else content
            )
        return self.answer(reply.status_code, reply.headers["Content-Type"], content)

    def answer(self, status, kind, content):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass

    do_GET = do_POST = do_PUT = relay  # noqa: N815


@pytest.fixture
def hotspot(server):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hotspot) as running:
        vars(running).update(behind=server.url, disk_full=False, wants_login=False, upgraded=False, logins=0)
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


def look_for_update(page):
    """Gives the state in which the new version came to rest."""
    return page.evaluate("""async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing ?? registration.waiting;
      while (worker.state === "installing") await new Promise((changed) => worker.onstatechange = changed);
      return worker.state;
    }""")


def test_an_update_waits_for_the_marshal_and_keeps_his_unsent_records(weekend, hotspot, new_phone):
    phone = new_phone()
    page = joined(phone, weekend, "marshal", "allied", url=f"http://127.0.0.1:{hotspot.server_port}")
    phone.wait_until_cached()
    hotspot.disk_full = True
    book_in(phone, weekend.tags["Tom Hale"], "Hale")
    phone.show()
    page.evaluate("window.undisturbed = true")

    hotspot.upgraded = hotspot.wants_login = True
    assert (look_for_update(page), hotspot.logins > 0) == ("redundant", True)
    hotspot.wants_login = False
    assert look_for_update(page) == "installed"
    visit(page, "readiness")
    expect(page.get_by_text("A new version is ready.")).to_be_visible()
    assert page.evaluate("window.undisturbed")
    check_screen(page)

    tap(page, "Update now")
    expect(page.get_by_text("App version later")).to_be_visible()
    expect(page.locator("body")).to_have_class("later")
    expect(page.get_by_role("main")).to_contain_text("1 unsent")
    assert weekend.actions() == []
    hotspot.disk_full = False
    tap(page, "Sync now")
    wait_until_sent(page)
    assert [action["subject"] for action in weekend.actions()] == [weekend.tags["Tom Hale"]]


def trust(phone, home, authority, server):
    """As a phone's settings would. Chromium on Linux reads the authorities in this folder."""
    if sys.platform == "linux" and shutil.which("certutil"):
        certutil = ["certutil", "-d", f"sql:{home}/.pki/nssdb"]
        if not (home / ".pki" / "nssdb" / "cert9.db").exists():
            subprocess.run([*certutil, "-N", "--empty-password"], check=True)
        subprocess.run([*certutil, "-A", "-t", "C,,", "-n", "Umpire", "-i", authority], check=True)
        return
    warnings.warn("With no certutil the browser is told to accept the key, and does not check the chain.", stacklevel=1)
    key = read_certificate(server.folder / "lan" / "certificate.pem").server.public_key()
    digest = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)).digest()
    phone.args.append(f"--ignore-certificate-errors-spki-list={base64.b64encode(digest).decode()}")


def test_a_phone_that_trusts_the_lan_certificate_starts_with_the_server_gone(tmp_path, new_phone, monkeypatch):
    home = tmp_path / "home"
    (home / ".pki" / "nssdb").mkdir(parents=True)
    phone = new_phone(
        args=[f"--host-resolver-rules=MAP {local_name()} 127.0.0.1", "--no-proxy-server"],
        env={**os.environ, "HOME": str(home), "XDG_DATA_HOME": str(home)},
    )
    with LiveServer(tmp_path / "data", "--lan") as server:
        url, page = f"https://{local_name()}:{server.port}", phone.page
        porch = re.search(r"http://127\.0\.0\.1:\d+/", server.output.read_text())[0]
        page.goto(porch)
        check_screen(page)
        expect(page.get_by_role("link", name="Open Umpire")).to_have_attribute("href", f"{url}/")
        with page.expect_download() as download:
            tap(page, "Download")
        download.value.save_as(tmp_path / "umpire.crt")
        with pytest.raises(Error, match="ERR_CERT_AUTHORITY_INVALID"):
            page.goto(url)

        trust(phone, home, tmp_path / "umpire.crt", server)
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(server.folder / "lan" / "certificate.pem"))
        server.url = f"https://127.0.0.1:{server.port}"
        weekend = Weekend(server.organiser())
        phone.relaunch(porch)
        page = joined(phone, weekend, "marshal", "allied", url=url)
        visit(page, "readiness")
        expect(page.get_by_text("Ready for the field")).to_be_visible()
        assert "Traceback" not in server.output.read_text()

        server.stop()
        page = phone.relaunch(url)
        book_in(phone, weekend.tags["Tom Hale"], "Hale")
        server.start()
        wait_until_sent(page)
        assert [action["subject"] for action in weekend.actions()] == [weekend.tags["Tom Hale"]]
