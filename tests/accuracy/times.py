"""How true the times and their intervals are."""

import itertools
import json
import statistics
import subprocess
from functools import partial
from pathlib import Path

from support import FLAGS, PROGRAM, Key, Row, busy_cores, detail, in_turns, key, report, run, spread

PUZZLES = ["stacks", "forklift", "hanoi"]


def plain_timer() -> None:
    subprocess.run(["cc", *FLAGS, "plain_timer.c", "-o", "plain_timer"], check=True)
    jemalloc = {"LD_PRELOAD": "libjemalloc.so.2"}

    def against_truth(size: str) -> dict[Key, float]:
        rows = run("sorters", "--with", "sorters.c", "--profile", "quick", "--sizes", size)
        lines = subprocess.run(["./plain_timer", size], env=jemalloc, capture_output=True, text=True, check=True).stdout
        truth = {name: float(time) for name, _, time in map(str.split, lines.splitlines())}
        return {key(row)[3:]: float(row["time_ns"]) / truth[row["implementation"]] for row in rows}

    ratios: dict[Key, float] = {}
    for size in ["8", "40", "1000", "100000"]:
        ratios |= in_turns(partial(against_truth, size))
    detail({name: round(ratio, 2) for name, ratio in ratios.items()})
    report("against a plain, warm timer: branchy code and code that allocates, 8 to 10⁵ items", spread(list(ratios.values())))
    empty = run("nothing", "--with", "sorters.c", "--sizes", "8")[0]
    report("an empty `solve`", f"{float(empty['time_ns']):.2f} ns")


def drawn_and_alone(narrowed: list[str], workload: str, size: str) -> dict[Key, float]:
    """A file is one draw from its workload, so each entry's time is the median over three files."""
    drawn = run(*narrowed, "--workload", workload, "--sizes", size)
    alone = run(*narrowed, "--input", "0", "1", "2")
    return {
        (way, name): statistics.median(float(row["time_ns"]) for row in rows if row["implementation"] == name)
        for way, rows in (("drawn", drawn), ("alone", alone))
        for name in (row["implementation"] for row in drawn)
    }


def one_file() -> None:
    long: list[float] = []
    short: list[float] = []
    pairs = swapped = 0
    for problem, size in [("stacks", "503"), ("stacks", "5000"), ("forklift", "2500"), ("hanoi", "123")]:
        workload = json.loads(subprocess.check_output([PROGRAM, "list", problem, "--json"]))["problems"][0]["workloads"][0]["name"]
        for index in "012":
            Path(index).write_bytes(subprocess.check_output([PROGRAM, "gen", problem, "--size", size, "--index", index]))
        narrowed = [problem, "--profile", "quick"] + (["--variant", "9000"] if problem == "stacks" else [])
        times = in_turns(partial(drawn_and_alone, narrowed, workload, size))
        drawn, alone = ({name[1]: time for name, time in times.items() if name[0] == way} for way in ("drawn", "alone"))
        detail(problem, size, {name: (round(drawn[name]), round(alone[name] / drawn[name], 2)) for name in drawn})
        for name, time in drawn.items():
            (long if time >= 10e3 else short).append(alone[name] / time)
        for first, second in itertools.permutations(drawn, 2):
            if 10e3 <= drawn[first] < drawn[second] / 1.1:
                pairs += 1
                swapped += alone[first] > alone[second]
    report("an `--input` file against its workload, from 10 µs a solve", f"{spread(long)}; {swapped} of {pairs} pairs over 10% apart changed places")
    report("the same, below 10 µs", spread(short))


def seeds() -> None:
    sizes = {"stacks": "503,10k", "forklift": "2500,20k", "hanoi": "30,300"}
    intervals: dict[Key, list[tuple[float, float]]] = {}
    for seed, problem in itertools.product("123", PUZZLES):
        for row in run(problem, "--sizes", sizes[problem], "--seed", seed):
            if row["verdict"] != "baseline":
                intervals.setdefault(key(row), []).append((float(row["ratio_low"]), float(row["ratio_high"])))
    pairs = [(name, *pair) for name, found in intervals.items() for pair in itertools.combinations(found, 2)]
    apart = [pair for pair in pairs if pair[1][1] < pair[2][0] or pair[2][1] < pair[1][0]]
    width = statistics.median(high / low - 1 for found in intervals.values() for low, high in found)
    detail(apart)
    report("ratios' intervals from different seeds", f"{len(pairs) - len(apart)} of {len(pairs)} pairs overlap; median width {width:.1%}")


def load() -> None:
    def race() -> dict[Key, Row]:
        quick = ["--profile", "quick"]
        rows = run("sorters", "--with", "sorters.c", *quick, "--sizes", "20,1k,100k") + run("--with", "sleeper.c", *quick, "--sizes", "1k")
        return {key(row): row for row in rows + run("stacks", "--variant", "9000", *quick, "--sizes", "503,100k")}

    def against_idle() -> dict[Key, float]:
        idle = race()
        with busy_cores():
            loaded = race()
        return {(column, *name): float(loaded[name][column]) / float(idle[name][column]) for column in ("time_ns", "ratio") for name in idle}

    found = in_turns(against_idle)
    times, ratios = ([ratio for name, ratio in found.items() if name[0] == column] for column in ("time_ns", "ratio"))
    detail({name[4:]: round(ratio, 2) for name, ratio in found.items() if name[0] == "time_ns"})
    report("two busy processes on every core, one entry sleeping", f"times {spread(times)}; ratios {spread(ratios)}")
