// @ts-check
// The page reads without this script, which adds sorting, the choice of lines, saving, and tips that work by touch and key.
"use strict";

/**
 * Cells with a number in `data-key` come first, whichever way the column is sorted.
 * @param {HTMLTableCellElement} first
 * @param {HTMLTableCellElement} second
 * @param {number} direction 1 or -1
 * @returns {number}
 */
function compareCells(first, second, direction) {
    const [a, b] = [first.dataset.key, second.dataset.key];
    if (a !== undefined && b !== undefined) return direction * (Number(a) - Number(b));
    if (a !== b) return a === undefined ? 1 : -1;
    return direction * (first.textContent ?? "").localeCompare(second.textContent ?? "");
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 * @returns {void}
 */
function sortBy(table, heading) {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of table.rows[0].cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const column = heading.cellIndex;
    const rows = [...table.tBodies[0].rows];
    rows.sort((a, b) => compareCells(a.cells[column], b.cells[column], direction));
    table.tBodies[0].append(...rows);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

for (const table of document.querySelectorAll("table")) {
    if (!table.classList.contains("sortable")) continue;
    for (const heading of table.rows[0].cells)
        heading.append(element("button", {onclick: () => sortBy(table, heading)}, ...heading.childNodes));
}

/**
 * The link holds each chapter's choices, as in "?stacks.lines=array&stacks.lines=list&stacks.size=1k".
 * @param {Element} part of the chapter
 * @param {string} what
 * @param {string[]} [values] to record; without them, nothing changes
 * @returns {string[]}
 */
function choice(part, what, values) {
    const url = new URL(location.href);
    const name = `${part.closest(".chapter")?.id}.${what}`;
    if (!values) return url.searchParams.getAll(name);
    url.searchParams.delete(name);
    for (const value of values) url.searchParams.append(name, value);
    history.replaceState(null, "", url);
    return values;
}

for (const label of document.querySelectorAll("label")) {
    if (!(label.control instanceof HTMLInputElement)) continue;
    const size = label.textContent ?? "";
    label.control.checked ||= choice(label, "size").includes(size);
    label.control.onchange = () => choice(label, "size", [size]);
}

/**
 * Turns a chapter's list of names into a choice of lines. Pointing at a name picks its line out.
 * @param {Element} key
 * @returns {void}
 */
function offerLines(key) {
    /** @type {(name: string, test: (line: string | null) => boolean) => void} */
    const mark = (name, test) => {
        for (const part of key.parentElement?.querySelectorAll(".chart [data-line]") ?? [])
            part.classList.toggle(name, test(part.getAttribute("data-line")));
    };
    /** @type {Map<string | null, HTMLInputElement>} */
    const boxes = new Map();
    const chosen = choice(key, "lines");
    const update = () => {
        const ticked = [...boxes.values()].filter(box => box.checked).map(box => box.value);
        choice(key, "lines", ticked.length === boxes.size ? [] : ticked.length ? ticked : [""]);
        mark("hidden", line => boxes.get(line)?.checked === false);
    };
    const labels = [...key.querySelectorAll(".name")].map(name => {
        const own = name.getAttribute("data-line");
        const value = name.textContent ?? "";
        const checked = !chosen.length || chosen.includes(value);
        const box = element("input", {type: "checkbox", value, checked, autocomplete: "off", onchange: update});
        const fault = name.nextElementSibling?.matches("mark") ? [" ", name.nextElementSibling] : [];
        boxes.set(own, box);
        return element("label", {
            onpointermove: event => mark("dimmed", line => event.pointerType === "mouse" && box.checked && line !== own),
            onpointerleave: () => mark("dimmed", () => false),
        }, box, name, ...fault);
    });
    const buttons = ["All", "None"].map(word => element("button", {onclick: () => {
        for (const box of boxes.values()) box.checked = word === "All";
        update();
    }}, word));
    key.replaceChildren("Lines:", ...buttons, ...labels);
    key.classList.add("choice");
    if (chosen.length) update();
}

document.querySelectorAll(".key").forEach(offerLines);

const tip = document.body.appendChild(element("div", {id: "tip", hidden: true}));
tip.setAttribute("role", "status");

/**
 * Lists the visible lines' values. A column's title has a heading, then a row for each of its `data-lines`.
 * @param {Element | null} column
 * @returns {void}
 */
function showTip(column) {
    document.querySelector(".column.read")?.classList.remove("read");
    const chart = column?.closest("svg");
    tip.hidden = !chart;
    if (!column || !chart) return;
    column.classList.add("read");
    // The browser would show the title as well, a moment later.
    const title = column.querySelector("title");
    if (title) column.setAttribute("aria-label", title.textContent ?? "");
    title?.remove();
    const [heading, ...rows] = (column.getAttribute("aria-label") ?? "").split("\n");
    tip.replaceChildren(element("b", {}, heading));
    column.getAttribute("data-lines")?.split(" ").forEach((line, index) => {
        if (chart.querySelector(`.hidden[data-line="${line}"]`)) return;
        const [name, values] = rows[index].split("\t");
        const {className} = chart.closest(".chapter:has(.key), .card")?.querySelector(`.name[data-line="${line}"]`) ?? {};
        tip.append(element("span", {className}, name), element("span", {}, values));
    });
    // Beside the column if there is room, else under it.
    tip.style.left = "0";
    const box = column.getBoundingClientRect();
    const spare = document.documentElement.clientWidth - tip.offsetWidth;
    const beside = [box.right, box.left - tip.offsetWidth].find(left => left >= 0 && left <= spare);
    const top = Math.min(beside === undefined ? box.bottom : box.top, innerHeight - tip.offsetHeight);
    tip.style.left = `${scrollX + (beside ?? Math.max(0, Math.min(box.left, spare)))}px`;
    tip.style.top = `${scrollY + Math.max(0, top)}px`;
}

document.addEventListener("pointerover", ({target}) => showTip(target instanceof Element ? target.closest(".column") : null));

/**
 * Saves the chart as it stands, without the lines that are put away.
 * @param {SVGSVGElement} chart
 * @returns {void}
 */
function save(chart) {
    const copy = /** @type {SVGSVGElement} */ (chart.cloneNode(true));
    const style = document.createElementNS(chart.namespaceURI, "style");
    style.textContent = document.getElementById("chart-style")?.textContent ?? "";
    copy.querySelectorAll(".hidden, .column").forEach(part => part.remove());
    copy.prepend(style);
    const href = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
    element("a", {href, download: `${chart.dataset.name}.svg`}).click();
}

/**
 * Some browsers do not open the folds around a link's target themselves.
 * @returns {void}
 */
function reveal() {
    const name = location.hash.slice(1);
    const target = document.getElementById(name) ?? document.getElementById(decodeURIComponent(name));
    for (let fold = target?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    target?.scrollIntoView();
}

addEventListener("hashchange", reveal);
reveal();

for (const chart of document.querySelectorAll("svg")) {
    chart.after(element("button", {onclick: () => save(chart)}, "Save"));
    chart.tabIndex = 0;
    chart.addEventListener("blur", () => chart.querySelector(".read:not(:hover)") && showTip(null));
    chart.addEventListener("keydown", event => {
        const columns = [...chart.querySelectorAll(".column")];
        const now = columns.findIndex(column => column.classList.contains("read"));
        const next = {ArrowLeft: Math.max(now - 1, 0), ArrowRight: Math.min(now + 1, columns.length - 1), Escape: -1}[event.key];
        if (next !== undefined) showTip(columns[next] ?? null);
    });
}

// The navigation marks the chapter that crosses the upper part of the window.
const watcher = new IntersectionObserver(changes => {
    for (const {target, isIntersecting} of changes) {
        const link = document.querySelector(`nav [href="#${CSS.escape(target.id)}"]`);
        if (isIntersecting) link?.setAttribute("aria-current", "true");
        else link?.removeAttribute("aria-current");
        if (isIntersecting && link instanceof HTMLElement) link.parentElement?.scrollTo(link.offsetLeft - 60, 0);
    }
}, {rootMargin: "-20% 0px -79% 0px"});
document.querySelectorAll(".chapter").forEach(chapter => watcher.observe(chapter));
