// @ts-check
// The page reads without this script, which adds sorting and a tip that needs no waiting and works by touch.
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

for (const table of document.querySelectorAll("table")) {
    if (!table.classList.contains("sortable")) continue;
    for (const heading of table.rows[0].cells) {
        const button = document.createElement("button");
        button.append(...heading.childNodes);
        heading.append(button);
        heading.addEventListener("click", () => sortBy(table, heading));
    }
}

const tip = document.body.appendChild(Object.assign(document.createElement("div"), {id: "tip", hidden: true}));

/**
 * @param {PointerEvent} event
 * @returns {void}
 */
function showTip(event) {
    const point = event.target instanceof Element ? event.target.closest(".point") : null;
    tip.hidden = !point;
    if (!point) return;
    // The browser would show the title as well, a moment later.
    const title = point.querySelector("title");
    if (title) point.setAttribute("aria-label", title.textContent ?? "");
    title?.remove();
    tip.textContent = point.getAttribute("aria-label");
    tip.style.left = "0";
    const furthest = document.documentElement.clientWidth - tip.offsetWidth - 8;
    tip.style.left = `${Math.max(0, Math.min(event.pageX + 12, furthest))}px`;
    tip.style.top = `${event.pageY + 16}px`;
}

document.addEventListener("pointerover", showTip);
