"""Headless Firefox, offline, driven through its Marionette protocol."""

import base64
import contextlib
import json
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from browser import HEIGHT, Browser

# Port 0 lets it choose a free one, which it writes into the profile.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "ui.useOverlayScrollbars": 1}

# A window cannot be as narrow as a phone, but the page's frame within it can.
SET_UP = """const [width, height, scheme, scripts] = arguments;
    Services.prefs.setIntPref("layout.css.prefers-color-scheme.content-override", scheme == "dark" ? 0 : 1);
    Services.prefs.setBoolPref("javascript.enabled", scripts);
    Services.console.reset();
    gBrowser.selectedBrowser.style = `min-width: ${width}px; max-width: ${width}px;
                                      min-height: ${height}px; max-height: ${height}px`;"""

COMPLAINTS = """return Services.console.getMessageArray()
    .filter(said => said instanceof Ci.nsIScriptError && said.sourceName.startsWith("file:")
                    && !(said.flags & said.warningFlag)).map(String);"""


class Window:
    def __init__(self, connection: socket.socket) -> None:
        self._stream = connection.makefile("rwb")
        self._receive()
        self.call("WebDriver:NewSession")
        self.call("WebDriver:SetWindowRect", width=1600, height=HEIGHT + 200)

    def _receive(self) -> Any:
        length = b""
        while (digit := self._stream.read(1)) not in b":":
            length += digit
        return json.loads(self._stream.read(int(length)))

    def call(self, command: str, **parameters: Any) -> Any:
        body = json.dumps([0, 0, command, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(body), body))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise RuntimeError(f"{command}: {error['message']}")
        return result.get("value")

    def _outside_page(self, script: str, *arguments: Any) -> Any:
        self.call("Marionette:SetContext", value="chrome")
        result = self.call("WebDriver:ExecuteScript", script=script, args=arguments)
        self.call("Marionette:SetContext", value="content")
        return result

    def open(self, url: str, width: int, scheme: str = "light", scripts: bool = True) -> None:
        self.call("WebDriver:Navigate", url="about:blank")
        self._outside_page(SET_UP, width, HEIGHT, scheme, scripts)
        self.call("WebDriver:Navigate", url=url)

    def evaluate(self, expression: str) -> Any:
        return self.call("WebDriver:ExecuteScript", script=f"return ({expression});", args=[], sandbox="default")

    def point(self, x: float, y: float, how: str) -> None:
        steps: list[dict[str, Any]] = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        if how != "move":
            steps += [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        kind = "touch" if how == "tap" else "mouse"
        pointer = {"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": steps}
        self.call("WebDriver:PerformActions", actions=[pointer])

    def press(self, key: str) -> None:
        value = {"Space": " ", "ArrowRight": "\ue014"}[key]
        steps = [{"type": step, "value": value} for step in ("keyDown", "keyUp")]
        self.call("WebDriver:PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("WebDriver:TakeScreenshot", full=False))

    def pdf(self, width_inches: float, height_inches: float) -> bytes:
        page = {"width": 2.54 * width_inches, "height": 2.54 * height_inches}
        return base64.b64decode(self.call("WebDriver:Print", page=page, shrinkToFit=False))

    def complaints(self) -> list[str]:
        requests = self.evaluate("performance.getEntriesByType('resource').map(request => request.name)")
        return [*self._outside_page(COMPLAINTS), *requests]


@contextlib.contextmanager
def start() -> Iterator[Browser]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items()]
        Path(profile, "user.js").write_text("".join(lines))
        program = shutil.which("firefox-esr") or "firefox"
        command = [program, "--headless", "--offline", "--marionette", "--remote-allow-system-access", "--profile", profile]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as browser:
            try:
                port = Path(profile, "MarionetteActivePort")
                while not (port.exists() and port.read_text()):
                    if browser.poll() is not None:
                        raise RuntimeError("Firefox ended early")
                    time.sleep(0.1)
                with socket.create_connection(("127.0.0.1", int(port.read_text()))) as connection:
                    yield Window(connection)
            finally:
                browser.terminate()
