"""check_page.py RUN_FOLDER [TEXT]: checks a run's report.html and charts, which must show TEXT as it is."""

import signal
import sys
from pathlib import Path
from xml.etree import ElementTree

from chromium import Tab, open_tab

SECONDS_ALLOWED = 120

DRAWN_CHARTS = """[...document.querySelectorAll("figure svg")]
    .filter(chart => chart.clientWidth > 250 && chart.querySelector(".point use").getBoundingClientRect().width > 2)
    .length"""

CROWDED_LABELS = """[...document.querySelectorAll("figure svg")].flatMap(chart => {
    const frame = chart.getBoundingClientRect();
    const labels = [...chart.querySelectorAll("text")].filter(label => label.textContent);
    const boxes = labels.map(label => label.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    const leaves = a => a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom;
    return labels.filter((_, i) => leaves(boxes[i]) || boxes.some((other, j) => i != j && meet(boxes[i], other)))
        .map(label => `${chart.ariaLabel}: ${label.textContent}`);
})"""

CLICK_TIME_HEADING = """(() => {
    const heading = [...document.querySelectorAll(".sortable th")].find(cell => cell.textContent == "Time");
    heading.querySelector("button").click();
    return [...heading.closest("table").tBodies[0].rows]
        .map(row => row.cells[heading.cellIndex].dataset.key).filter(key => key).map(Number);
})()"""

POINT_IN_VIEW = """(() => {
    const point = [...document.querySelector("figure svg").querySelectorAll(".point")].pop();
    point.scrollIntoView({block: "center"});
    const box = point.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2, point.textContent];
})()"""

BRIGHTNESS = """[getComputedStyle(document.body).backgroundColor, getComputedStyle(document.body).color,
                 getComputedStyle(document.querySelector(".paper")).fill,
                 ...[...document.querySelectorAll("svg text")].map(label => getComputedStyle(label).fill)]
    .map(colour => Number(colour.match(/\\d+/g)[1]) > 128 ? "light" : "dark")"""


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"{what}: found {found!r}, expected {wanted!r}")


def check_quiet(tab: Tab, url: str) -> None:
    requests = [event["request"]["url"] for event in tab.events_named("Network.requestWillBeSent")]
    expect("requests", [request for request in requests if not request.startswith("data:")], [url])
    for complaint in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
        expect("the console", tab.events_named(complaint), [])


def check_look(tab: Tab, width: int, scheme: str, chart_count: int) -> None:
    opposite = "dark" if scheme == "light" else "light"
    expect("charts drawn", tab.evaluate(DRAWN_CHARTS), chart_count)
    expect("labels that overlap or leave their chart", tab.evaluate(CROWDED_LABELS), [])
    expect(f"sideways scrolling at {width} pixels", tab.evaluate("document.documentElement.scrollWidth") > width, False)
    page, ink, paper, *labels = tab.evaluate(BRIGHTNESS)
    expect("paper and ink", (page, ink, paper, set(labels)), (scheme, opposite, scheme, {opposite}))


def check_script(tab: Tab) -> None:
    rising = tab.evaluate(CLICK_TIME_HEADING)
    expect("different times to sort", len(set(rising)) > 1, True)
    expect("times after one click", rising, sorted(rising))
    expect("times after two", tab.evaluate(CLICK_TIME_HEADING), sorted(rising, reverse=True))
    x, y, values = tab.evaluate(POINT_IN_VIEW)
    tab.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
    expect("the tip", tab.evaluate("document.querySelector('#tip:not([hidden])')?.textContent"), values)


def check_text(tab: Tab, text: str) -> None:
    expect("the text on the page", text in tab.evaluate("document.body.innerText"), True)
    # A chart may break a long name into lines.
    drawn = tab.evaluate("[...document.querySelectorAll('svg text')].map(label => label.textContent).join('')")
    expect("the text in a chart", text.replace(" ", "") in drawn.replace(" ", ""), True)


def main(folder: Path, texts: list[str]) -> None:
    signal.signal(signal.SIGALRM, lambda *_: sys.exit(f"no result in {SECONDS_ALLOWED} s"))
    signal.alarm(SECONDS_ALLOWED)
    charts = [ElementTree.parse(path) for path in folder.glob("charts/*.svg")]
    expect("any chart", bool(charts), True)
    url = (folder / "report.html").resolve().as_uri()
    with open_tab() as tab:
        for width, scheme, scripts in ((360, "dark", False), (1440, "light", True)):
            tab.open(url, width, scheme, scripts)
            check_look(tab, width, scheme, len(charts))
            for text in texts:
                check_text(tab, text)
            if scripts:
                check_script(tab)
            check_quiet(tab, url)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
