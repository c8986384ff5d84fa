// Runs a Programmers solution(storage, requests), unchanged, on the yard in standard input.
//
//     node wrapper.js solution.js
"use strict";

const { readFileSync } = require("fs");
const { createRequire } = require("module");
const { dirname, resolve } = require("path");
const { compileFunction } = require("vm");

/**
 * The file's `solution`, however it is declared. The file runs from top to bottom, its own trial runs included.
 * @param {string} path
 * @returns {((storage: string[], requests: string[]) => unknown) | undefined}
 */
function load(path) {
    const source = readFileSync(path, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
    const ending = "\n;return typeof solution === 'function' ? solution : undefined;";
    const own = { exports: {} };
    const names = ["require", "module", "exports", "__filename", "__dirname"];
    const run = compileFunction(source + ending, names, { filename: path });
    return run(createRequire(path), own, own.exports, path, dirname(path));
}

/** @param {string} message */
function fail(message) {
    console.error(message);
    process.exitCode = 1;
}

function main() {
    if (process.argv.length !== 3) return fail("usage: node wrapper.js SOLUTION.js < yard.txt");
    const [rows, , , ...words] = readFileSync(0, "utf8").trim().split(/\s+/);
    const solution = load(resolve(process.argv[2]));
    if (!solution) return fail(`${process.argv[2]} has no function solution(storage, requests)`);
    const answer = solution(words.slice(0, Number(rows)), words.slice(Number(rows)));
    // On a line of its own, and labelled, so that nothing the solution has printed passes for it.
    console.log(`\nAnswer: ${answer}`);
}

main();
