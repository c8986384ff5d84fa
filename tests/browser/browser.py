"""What the checks need of a browser."""

from typing import Any, Protocol

HEIGHT = 800


class Browser(Protocol):
    def open(self, url: str, width: int, scheme: str = "light", scripts: bool = True) -> None: ...

    def evaluate(self, expression: str) -> Any: ...

    def point(self, x: float, y: float, how: str) -> None:
        """`how` is "move", "click" or "tap"."""

    def press(self, key: str) -> None:
        """`key` is "Space" or "ArrowRight"."""

    def screenshot(self) -> bytes: ...

    def pdf(self, width_inches: float, height_inches: float) -> bytes: ...

    def complaints(self) -> list[str]:
        """Errors and messages of the open page, and whatever else it asked for."""
