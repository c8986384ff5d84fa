"""Headless Chromium, driven through its DevTools protocol over a pair of pipes."""

import base64
import contextlib
import fcntl
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from typing import Any, BinaryIO

from browser import HEIGHT, Browser

Message = dict[str, Any]

FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


class Tab:
    """One tab. `events` holds all that it has reported since its page was opened."""

    def __init__(self, commands: BinaryIO, replies: BinaryIO) -> None:
        self.events: list[Message] = []
        self._commands = commands
        self._messages = _messages_from(replies)
        self._count = 0
        self._session: Message = {}
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def call(self, method: str, **params: Any) -> Message:
        self._count += 1
        command = {"id": self._count, "method": method, "params": params, **self._session}
        self._commands.write(json.dumps(command).encode() + b"\0")
        self._commands.flush()
        while (message := next(self._messages)).get("id") != self._count:
            self.events.append(message)
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return dict(message["result"])

    def events_named(self, method: str) -> list[Message]:
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, url: str, width: int, scheme: str = "light", scripts: bool = True) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=HEIGHT, deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}])
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        for address in ("about:blank", url):
            self.events.clear()
            self.call("Page.navigate", url=address)
            while not self.events_named("Page.loadEventFired"):
                self.events.append(next(self._messages))

    def evaluate(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{expression}: {reply['exceptionDetails']}")
        return reply["result"].get("value")

    def point(self, x: float, y: float, how: str) -> None:
        if how == "tap":
            self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
            self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            return
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        for event in ("mousePressed", "mouseReleased") if how == "click" else ():
            self.call("Input.dispatchMouseEvent", type=event, x=x, y=y, button="left", clickCount=1)

    def press(self, key: str) -> None:
        name, number = {"Space": (" ", 32), "ArrowRight": ("ArrowRight", 39)}[key]
        for event in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=event, key=name, code=key, windowsVirtualKeyCode=number)

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def pdf(self, width_inches: float, height_inches: float) -> bytes:
        return base64.b64decode(self.call("Page.printToPDF", paperWidth=width_inches, paperHeight=height_inches)["data"])

    def complaints(self) -> list[str]:
        requests = [event["request"]["url"] for event in self.events_named("Network.requestWillBeSent")]
        kinds = ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded")
        said = [str(event) for kind in kinds for event in self.events_named(kind)]
        return said + [request for request in requests[1:] if not request.startswith("data:")]


def _messages_from(replies: BinaryIO) -> Iterator[Message]:
    pending = b""
    while block := os.read(replies.fileno(), 1 << 20):
        *whole, pending = (pending + block).split(b"\0")
        yield from map(json.loads, whole)
    raise RuntimeError("Chromium ended early")


@contextlib.contextmanager
def start() -> Iterator[Browser]:
    its_input, commands = os.pipe()
    replies, its_output = os.pipe()

    def give_pipes() -> None:
        """Chromium reads descriptor 3 and writes 4."""
        aside = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 10) for end in (its_input, its_output)]
        os.dup2(aside[0], 3)
        os.dup2(aside[1], 4)

    # Chromium refuses to start as root with its sandbox on.
    flags = FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else [])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = ["chromium", *flags, f"--user-data-dir={profile}"]
        with subprocess.Popen(command, preexec_fn=give_pipes, close_fds=False, stderr=subprocess.DEVNULL) as browser:
            os.close(its_input)
            os.close(its_output)
            try:
                with open(commands, "wb") as writer, open(replies, "rb") as reader:
                    yield Tab(writer, reader)
            finally:
                browser.terminate()
