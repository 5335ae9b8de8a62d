"""WebKit and Firefox under Selenium. Playwright drives only its own builds of them, which it has to download."""

import os
import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.service import free_port, wait_until
from tests.support.programs import needed

# WebKit's narrowest. Firefox's is 500.
WINDOW = {"width": 450, "height": 900}
# With no DNS, nothing that these leave out can reach another machine.
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


@contextmanager
def _process_group(command, **options):
    """Ends the program and all that it started."""
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def _virtual_screen(log):
    command = [needed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "600x1000x24"]
    with _process_group(command, stdout=subprocess.PIPE, stderr=log, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        # Asked first, so that it removes its socket.
        screen.terminate()
        screen.communicate(timeout=60)


class Browser:
    """One window. `folder` holds its profile and its log. Take no screenshot in a test: WebKit's can hang."""

    PATIENCE = 120
    """Seconds to wait for the driver's answer."""

    def __init__(self, folder):
        self.folder = folder

    def __enter__(self):
        with ExitStack() as stack:
            log = stack.enter_context((self.folder / "driver.log").open("a"))
            homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
            port = free_port()
            command, environment, options = self._prepare(stack, log, port)
            stack.enter_context(_process_group(command, env=os.environ | homes | environment, stdout=log, stderr=log))
            wait_until(lambda: is_connectable(port, "127.0.0.1"), Path(log.name).read_text)
            connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}", timeout=self.PATIENCE))
            # The files that a test gives it are on this machine already, so none is uploaded.
            self.driver = webdriver.Remote(connection, file_detector=UselessFileDetector(), options=options)
            self.driver.set_script_timeout(120)
            self.driver.set_window_size(**WINDOW)
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()


class Firefox(Browser):
    def _prepare(self, _stack, _log, port):
        (profile := self.folder / "profile").mkdir(exist_ok=True)
        options = webdriver.FirefoxOptions()
        options.binary_location = needed("firefox-esr")
        for argument in ("-headless", "-profile", str(profile)):
            options.add_argument(argument)
        for name, value in _FIREFOX_PREFERENCES.items():
            options.set_preference(name, value)
        command = [needed("geckodriver"), f"--port={port}", f"--websocket-port={free_port()}"]
        return command, {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}, options

    def restart(self):
        """Quits, and starts again on the same profile."""
        self.driver.quit()
        self.__exit__()
        self.__enter__()


class WebKit(Browser):
    PATIENCE = 25

    def _prepare(self, stack, log, port):
        environment = {
            "DISPLAY": stack.enter_context(_virtual_screen(log)),
            # There is no GPU, and drawing through software OpenGL is several times slower.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }
        # With no options, the driver starts the MiniBrowser that it was packaged with.
        return [needed("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}"], environment, ArgOptions()

    def restart(self):
        """Only closes the page. Under WebDriver its storage is in memory, and a site left for long loses its caches."""
        self.driver.get("about:blank")
