"""How truly `why` names the function that changed, beside `perf diff` on the same code."""

import json
import re
import shutil
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

from support import BUILD, FLAGS, PROGRAM, TRIALS, detail, report

EVEN = [20] * 10
INPUT = ["--workload", "random"]
SIZE = "256"


class Change(NamedTuple):
    function: str
    percent: float  # of the old side's whole time; with one side, the function's share


def built(passes: list[int]) -> str:
    numbers = ",".join(map(str, passes))
    name = f"steps-{numbers.replace(',', '-')}.o"
    include = BUILD / "include/cranebench"
    if not Path(name).exists():
        flags = [*FLAGS, "-g", "-fPIC", "-D_GNU_SOURCE", f"-I{include}", f"-I{include}/gen", f"-DPASSES={numbers}"]
        subprocess.run(["cc", *flags, "-c", "steps.c", "-o", name], check=True)
    return name


def by_why(seed: int, *sides: list[int]) -> tuple[list[Change], float]:
    """The functions that it names, in its order, and the seconds that the command took."""
    shutil.rmtree("run", ignore_errors=True)
    code = [word for name, passes in zip(["old", "new"], sides) for word in ("--with", f"{name}={built(passes)}")]
    start = time.monotonic()
    command = [PROGRAM, "why", *code, *INPUT, "--sizes", SIZE, "--seed", str(seed), "--out", "run"]
    subprocess.run(command, check=True, capture_output=True)
    seconds = time.monotonic() - start
    why = json.loads(Path("run/results.jsonl").read_text().splitlines()[1])["why"]
    turned = len(sides) == 2 and why["sides"][0]["implementation"].startswith("old")
    whole = sum(row["other_ns" if len(sides) == 2 and not turned else "ns"] for row in why["rows"])
    changes = [(row.get("function"), (row["ns"] - row["other_ns"]) * (-100 if turned else 100) / whole) for row in why["rows"]]
    return [Change(*change) for change in changes if change[0]], seconds


def perf(*arguments: str) -> str:
    return subprocess.run(["perf", *arguments], check=True, capture_output=True, text=True).stdout


def among_steps(changes: list[Change]) -> list[Change]:
    """perf also sees the program start and take its inputs, which should not count against it."""
    whole = sum(percent for name, percent in changes if name.startswith("step_"))
    return [Change(name, 100 * percent / whole) for name, percent in changes]


def by_perf(seed: int, *sides: list[int]) -> list[Change]:
    """The rows of `perf diff`, or for one side of `perf report`, from about as many samples as `why` takes."""
    solves = str(8000 // len(sides))
    for name, passes in zip(["old", "new"], sides):
        loop = [PROGRAM, "loop", "--with", built(passes), *INPUT, "--size", SIZE, "--seed", str(seed), "--solves", solves]
        perf("record", "--no-inherit", "--no-buildid-cache", "-e", "cpu-clock", "-F", "15000", "-o", name, *loop)
    shown = perf("diff", "-s", "symbol", "old", "new") if len(sides) == 2 else perf("report", "--stdio", "-s", "symbol", "-i", "old")
    return [Change(name, float(percent)) for percent, name in re.findall(r"([-+]?[\d.]+)% +\[.\] (\S+)", shown)]


def perf_works() -> bool:
    trial = ["perf", "record", "-e", "cpu-clock", "-o", "trial", "true"]
    return shutil.which("perf") is not None and subprocess.run(trial, capture_output=True).returncode == 0


def first(changes: list[Change]) -> str:
    return changes[0].function if changes else "none"


def count_cases(what: str, count: int, perf_count: int, old: list[int], grown: list[list[int]]) -> None:
    """Counts the trials whose first row is a function that grew; for the same code, those that name any."""
    hits = perf_hits = 0
    longest = 0.0
    for trial in range(count):
        new = grown[trial % len(grown)]
        changed = {f"step_{index}" for index in range(len(old)) if new[index] != old[index]}
        changes, seconds = by_why(trial, old, new)
        longest = max(longest, seconds)
        hits += first(changes) in changed if changed else bool(changes)
        detail(what, trial, f"{seconds:.1f} s", changes)
        if trial < perf_count:
            changes = by_perf(trial, old, new)
            perf_hits += first(changes) in changed if changed else bool(changes)
            detail("  perf diff", changes[:2])
    beside = f"`perf diff` {perf_hits} of {perf_count}" if perf_count else "perf could not run"
    report(what, f"`why` {hits} of {count}, each within {longest:.1f} s; {beside}")


def split_error(changes: list[Change]) -> float:
    shares = dict(changes)
    return max(abs(shares.get(f"step_{index}", 0) - true) for index, true in enumerate([50, 25, 25]))


def beside_perf() -> None:
    perf_count = TRIALS if perf_works() else 0
    one_grown = [[30 if index == slow else 20 for index in range(10)] for slow in range(10)]
    count_cases("one function of ten adds 5%: it comes first", 8 * TRIALS, perf_count, EVEN, one_grown)
    count_cases("the same code: a function is named", 8 * TRIALS, perf_count, EVEN, [EVEN])
    lopsided = [140, 20, 20, 20] + [0] * 6
    count_cases("three small functions grow by half beside a large one: one of them comes first",
                2 * TRIALS, perf_count, lopsided, [[140, 30, 30, 30] + [0] * 6])
    split = [100, 50, 50] + [0] * 7
    worst = max(split_error(by_why(trial, split)[0]) for trial in range(2 * TRIALS))
    beside = f"; `perf report` {max(split_error(among_steps(by_perf(trial, split))) for trial in range(perf_count)):.1f}" if perf_count else ""
    report("a split of 50%, 25% and 25%: the largest error", f"`why` {worst:.1f} points in {2 * TRIALS} trials{beside}")
