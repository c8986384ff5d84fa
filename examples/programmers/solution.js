// A solution in the judge's form, with a trial run of its own.

/**
 * @param {string[]} storage
 * @param {string[]} requests
 * @returns {number}
 */
function solution(storage, requests) {
    const columns = storage[0].length + 2;
    const ring = " ".repeat(columns); // an empty ring lies around the yard
    const yard = [...ring, ...storage.map((row) => ` ${row} `).join(""), ...ring];
    for (const request of requests) {
        const byCrane = request.length === 2;
        const seen = new Set([0]);
        for (const cell of seen) {
            if (byCrane || yard[cell] === " ")
                for (const next of [cell - 1, cell + 1, cell - columns, cell + columns])
                    if (next >= 0 && next < yard.length) seen.add(next);
            if (yard[cell] === request[0]) yard[cell] = " ";
        }
    }
    return yard.filter((cell) => cell !== " ").length;
}

console.log(solution(["AZWQY", "CAABX", "BBDDA", "ACACA"], ["A", "BB", "A"]));
