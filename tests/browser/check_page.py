"""check_page.py BROWSER RUN_FOLDER...: reads each run's report.html as a user would, and checks what it shows."""

import importlib
import json
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from browser import HEIGHT, Browser

SECONDS_ALLOWED = 300
PHONE, LAPTOP = 360, 1280
# A4 less its margins, in pixels. Letter is wider.
PRINTED_WIDTH = 703

SHOWN = "[...document.querySelectorAll('{}')].filter(part => part.getClientRects().length)"
CHARTS = SHOWN.format("figure svg")
CHAPTER = "document.querySelector('.chapter:has(.key)')"
CHART = f"{CHAPTER}.querySelector(':scope > .row figure svg')"

# Charts out of sight are not laid out, and closed folds hide their tables.
SHOW_ALL = """(document.head.insertAdjacentHTML("beforeend", "<style>svg { content-visibility: visible !important }</style>"),
               document.querySelectorAll("details").forEach(fold => fold.open = true))"""

AS_PRINTED = """[...document.styleSheets].flatMap(sheet => [...sheet.cssRules]).filter(rule => rule.media).forEach(({media}) =>
    media.mediaText = media.mediaText == "print" ? "all" : media.mediaText.replace("screen", "print"))"""

EMPTY_CHARTS = CHARTS + """.filter(chart => chart.getBoundingClientRect().width < 250
    || !(chart.querySelector("g[data-line] use")?.getBoundingClientRect().width > 2)).map(chart => chart.ariaLabel)"""

CROWDED_LABELS = CHARTS + """.flatMap(chart => {
    const frame = chart.getBoundingClientRect();
    const labels = [...chart.querySelectorAll("text")].filter(label => label.textContent);
    const boxes = labels.map(label => label.getBoundingClientRect());
    const meet = (a, b) => a.left + 2 < b.right && b.left + 2 < a.right && a.top + 4 < b.bottom && b.top + 4 < a.bottom;
    const leaves = a => a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom;
    return labels.filter((_, i) => leaves(boxes[i]) || boxes.some((other, j) => i != j && meet(boxes[i], other)))
        .map(label => `${chart.ariaLabel}: ${label.textContent}`);
})"""

WIDE_TABLES = SHOWN.format(".scroll") + ".filter(frame => frame.scrollWidth > frame.clientWidth + 1)"
# The tables of all that was measured may scroll.
CLIPPED_TABLES = WIDE_TABLES + """.map(frame => frame.querySelector('tr').textContent)
    .filter(headings => !headings.includes("Timed calls"))"""

NAMES_SCROLLED_AWAY = WIDE_TABLES + """.filter(frame => {
    frame.scrollLeft = frame.scrollWidth;
    return frame.querySelector("tbody th").getBoundingClientRect().left < frame.getBoundingClientRect().left;
}).length"""

BROKEN_LINKS = """[...document.querySelectorAll("a")].map(link => link.getAttribute("href").slice(1))
    .filter(name => name != "top" && document.querySelectorAll(`[id="${CSS.escape(name)}"]`).length != 1)"""

BRIGHTNESS = """[getComputedStyle(document.body).backgroundColor, getComputedStyle(document.body).color,
                 getComputedStyle(document.querySelector(".paper")).fill,
                 ...[...document.querySelectorAll("svg text")].map(label => getComputedStyle(label).fill)]
    .map(colour => Number(colour.match(/\\d+/g)[1]) > 128 ? "light" : "dark")"""

CLICK_TIME_HEADING = """(() => {
    const heading = [...document.querySelectorAll(".sortable th")].find(cell => /^Time( per \\w+)?$/.test(cell.textContent));
    heading.querySelector("button").click();
    return [...heading.closest("table").tBodies[0].rows]
        .map(row => row.cells[heading.cellIndex].dataset.key).filter(key => key).map(Number);
})()"""

TIP = "[...document.querySelectorAll('#tip:not([hidden]) > *')].map(part => part.textContent)"


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"{what}: found {found!r}, expected {wanted!r}")


def keep(name: str, picture: Callable[[], bytes]) -> None:
    """For a person to look at, in the folder that PICTURES names."""
    if "PICTURES" in os.environ:
        Path(os.environ["PICTURES"], name).write_bytes(picture())


def touch(browser: Browser, element: str, how: str) -> None:
    browser.evaluate(f"{element}.scrollIntoView({{block: 'center'}})")
    browser.screenshot()  # waits for the frame
    box = browser.evaluate(f"JSON.stringify({element}.getBoundingClientRect())")
    left, top, width, height = (json.loads(box)[side] for side in ("x", "y", "width", "height"))
    browser.point(left + width / 2, top + height / 2, how)
    browser.screenshot()


def top_of(browser: Browser, element: str) -> float:
    return float(browser.evaluate(f"{element}.getBoundingClientRect().top"))


def check_first_screen(browser: Browser) -> None:
    expect("what was checked, in view", top_of(browser, "document.querySelector('.news')") < HEIGHT / 2, True)
    expect("the answer, in view", top_of(browser, "document.querySelector('.card, .answer')") < HEIGHT, True)
    expect("folds that are open", browser.evaluate("document.querySelectorAll('details[open]').length"), 0)


def check_look(browser: Browser, width: int, scheme: str) -> None:
    browser.evaluate(SHOW_ALL)
    opposite = "dark" if scheme == "light" else "light"
    expect("charts without markers", browser.evaluate(EMPTY_CHARTS), [])
    expect("labels that overlap or leave their chart", browser.evaluate(CROWDED_LABELS), [])
    expect(f"sideways scrolling at {width}", browser.evaluate("document.documentElement.scrollWidth") > width, False)
    page, ink, paper, *labels = browser.evaluate(BRIGHTNESS)
    expect("paper and ink", (page, ink, paper, set(labels)), (scheme, opposite, scheme, {opposite}))
    if width == PHONE:
        expect("tables that lose their names", browser.evaluate(NAMES_SCROLLED_AWAY), 0)
    else:
        expect(f"tables clipped at {width}", browser.evaluate(CLIPPED_TABLES), [])


def check_heat_map(browser: Browser, how: str) -> None:
    """Needs no script."""
    heading = f"{SHOWN.format('.panel h4')}[0].textContent"
    before = browser.evaluate(heading)
    touch(browser, f"{CHAPTER}.querySelector('.panels > :not(:checked) + label')", how)
    expect("another size", browser.evaluate(heading) != before, True)
    cell = f"{SHOWN.format('.heat td a')}[0]"
    target = f"document.getElementById({cell}.getAttribute('href').slice(1))"
    touch(browser, cell, how)
    expect("the fold around a cell's table", browser.evaluate(f"{target}.closest('details').open"), True)
    expect("the size of a cell's table", browser.evaluate(f"{target}.querySelector('h4').textContent.split(' at ')[1]"),
           browser.evaluate(heading).split(" at ")[1].split(",")[0])
    bars = browser.evaluate(f"Math.max(...{SHOWN.format('nav, .key')}.slice(0, 2).map(bar => bar.getBoundingClientRect().bottom))")
    expect("a cell's table, just under the navigation", bars <= top_of(browser, target) < 200, True)
    expect("the navigation", top_of(browser, "document.querySelector('nav')"), 0)


def check_lines(browser: Browser, how: str) -> None:
    column = f"[...{CHART}.querySelectorAll('.column')].pop()"
    heading, *rows = browser.evaluate(f"{column}.ariaLabel ?? {column}.textContent").split("\n")
    touch(browser, column, "tap" if how == "tap" else "move")
    expect("the tip", browser.evaluate(TIP), [heading, *(part for row in rows for part in row.split("\t"))])

    line = browser.evaluate(f"{column}.dataset.lines.split(' ')[0]")
    box = f"{CHAPTER}.querySelector('.key label:has([data-line=\"{line}\"]) input')"
    drawn = f"[...{CHAPTER}.querySelectorAll('g[data-line=\"{line}\"]')].some(part => getComputedStyle(part).display != 'none')"
    touch(browser, box, how)
    expect("a line that was put away", browser.evaluate(drawn), False)
    browser.point(1, 1, "move")
    browser.evaluate(f"{CHART}.focus()")
    for _ in range(browser.evaluate(f"{CHART}.querySelectorAll('.column').length")):
        browser.press("ArrowRight")
    expect("the tip by keyboard", browser.evaluate(TIP), [heading, *(part for row in rows[1:] for part in row.split("\t"))])
    browser.evaluate(f"{box}.focus()")
    browser.press("Space")
    expect("a line that was brought back by keyboard", browser.evaluate(drawn), True)


def check_choices(browser: Browser, url: str) -> None:
    """The bar of lines stays still, and the link brings the same choices back."""
    browser.open(url, LAPTOP)
    browser.evaluate(f"{CHAPTER}.querySelector('.panels > :not(:checked) + label').click()")
    browser.evaluate(f"{CHART}.scrollIntoView(), scrollBy(0, 200)")
    browser.screenshot()
    before = browser.evaluate("scrollY")
    box = json.loads(browser.evaluate(f"JSON.stringify({CHAPTER}.querySelector('.key label').getBoundingClientRect())"))
    browser.point(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, "click")
    browser.evaluate(f"{CHAPTER}.querySelectorAll('.key input')[1].focus()")
    browser.screenshot()
    expect("scrolling by the bar of lines", browser.evaluate("scrollY"), before)
    state = f"[...{CHAPTER}.querySelectorAll('input')].map(box => box.checked)"
    chosen = browser.evaluate(state)
    browser.open(browser.evaluate("location.href"), LAPTOP)
    expect("the choices, from the link", browser.evaluate(state), chosen)
    expect("a line put away by the link", browser.evaluate(f"{CHART}.querySelector('g.hidden') != null"), True)
    browser.open(url, LAPTOP)
    expect("the choices, without it", browser.evaluate(state) == chosen, False)


def check_saving(browser: Browser) -> None:
    name, address = browser.evaluate("""(() => {
        let saved;
        HTMLAnchorElement.prototype.click = function () { saved = [this.download, this.href]; };
        document.querySelector("figure > button").click();
        return saved;
    })()""")
    picture = ElementTree.fromstring(unquote(address.split(",", 1)[1]))
    expect("a saved chart", (name[-4:], "Lower is faster" in "".join(picture.itertext())), (".svg", True))


def check_sorting(browser: Browser) -> None:
    rising = browser.evaluate(CLICK_TIME_HEADING)
    expect("different times to sort", len(set(rising)) > 1, True)
    expect("times after one click", rising, sorted(rising))
    expect("times after two", browser.evaluate(CLICK_TIME_HEADING), sorted(rising, reverse=True))


def check_names(browser: Browser, folder: Path) -> None:
    """Whatever a workload is called, it is shown as it is. A chart may break it into lines."""
    header, first = (json.loads(line) for line in (folder / "results.jsonl").read_text().splitlines()[:2])
    expect("the run in the title", header["started"][:10] in browser.evaluate("document.title"), True)
    expect("the workload on the page", first["workload"] in browser.evaluate("document.body.textContent"), True)
    drawn = browser.evaluate("[...document.querySelectorAll('svg text')].map(label => label.textContent).join('')")
    expect("the workload in a chart", first["workload"].replace(" ", "") in drawn.replace(" ", ""), True)
    expect("broken links", browser.evaluate(BROKEN_LINKS), [])


def check_run(browser: Browser, folder: Path) -> None:
    expect("any chart", bool([ElementTree.parse(path) for path in folder.glob("charts/*.svg")]), True)
    url = (folder / "report.html").resolve().as_uri()
    browser.open(url, LAPTOP, "light", scripts=False)
    check_first_screen(browser)
    check_names(browser, folder)
    has_sizes = browser.evaluate("document.querySelector('.panels') != null")
    if has_sizes:
        check_heat_map(browser, "click")
        check_choices(browser, url)
    for width, scheme, how in ((PHONE, "dark", "tap"), (LAPTOP, "light", "click")):
        browser.open(url, width, scheme)
        keep(f"{folder.name}-{width}.png", browser.screenshot)
        check_first_screen(browser)
        if has_sizes:
            check_heat_map(browser, how)
            check_lines(browser, how)
        check_saving(browser)
        check_sorting(browser)
        check_look(browser, width, scheme)
        expect("the console, and requests", browser.complaints(), [])
    browser.open(url, PRINTED_WIDTH, "dark")
    keep(f"{folder.name}.pdf", lambda: browser.pdf(8.27, 11.69))
    browser.evaluate(AS_PRINTED)
    check_look(browser, PRINTED_WIDTH, "light")


if __name__ == "__main__":
    signal.signal(signal.SIGALRM, lambda *_: sys.exit(f"no result in {SECONDS_ALLOWED} s"))
    signal.alarm(SECONDS_ALLOWED)
    with importlib.import_module(sys.argv[1]).start() as started:
        for name in sys.argv[2:]:
            print(f"{sys.argv[1]}: {name}", flush=True)
            check_run(started, Path(name))
