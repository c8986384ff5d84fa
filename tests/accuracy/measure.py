"""measure.py BUILD [SECTION]...: measures how true cranebench's figures are, and prints the table of docs/method.md.

TRIALS (default 200) is the number of races for each count of verdicts. Run it on an idle machine.
"""

import csv
import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path

Row = dict[str, str]
Key = tuple[str, ...]

PROGRAM = str(Path(sys.argv[1], "cranebench").resolve())
TRIALS = int(os.environ.get("TRIALS", "200"))
FLAGS = ["-O3", "-falign-functions=64", "-falign-loops=64"]
PUZZLES = ["stacks", "forklift", "hanoi"]
GATE = ["--baseline", "old", "--max-slowdown", "10"]


def run(*arguments: str) -> list[Row]:
    """The rows of summary.csv that have a time. The run stays in the folder `run`."""
    shutil.rmtree("run", ignore_errors=True)
    done = subprocess.run([PROGRAM, "run", "--out", "run", *arguments], capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stderr)
    with open("run/summary.csv", encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if row["time_ns"]]


def stored_races() -> list[dict[str, object]]:
    return [json.loads(line) for line in Path("run/results.jsonl").read_text().splitlines()[1:]]


def trials(count: int, *arguments: str) -> Iterator[list[Row]]:
    """Races at sizes from 1,000 up, each with its own inputs and workers. Fifty share a compilation."""
    for first in range(1000, 1000 + count, 50):
        yield run(*arguments, "--sizes", ",".join(map(str, range(first, min(first + 50, 1000 + count)))))


def key(row: Row) -> Key:
    return tuple(row[column] for column in ("problem", "variant", "workload", "size", "implementation"))


def spread(ratios: list[float]) -> str:
    return f"{min(ratios) - 1:+.0%} to {max(ratios) - 1:+.0%}"


def report(what: str, measured: str) -> None:
    print(f"| {what} | {measured} |", flush=True)


def detail(*words: object) -> None:
    print(*words, file=sys.stderr)


@contextmanager
def busy_cores() -> Iterator[None]:
    spinners = [
        subprocess.Popen(["taskset", "-c", str(core), "sh", "-c", "while :; do :; done"], start_new_session=True)
        for core in 2 * list(os.sched_getaffinity(0))
    ]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def in_turns(measure: Callable[[], dict[Key, float]]) -> dict[Key, float]:
    """A machine's speed drifts between two measurements, so each of their ratios is the median of several."""
    turns = [measure() for _ in range(5)]
    return {name: statistics.median(turn[name] for turn in turns) for name in turns[0]}


def plain_timer() -> None:
    subprocess.run(["cc", *FLAGS, "plain_timer.c", "-o", "plain_timer"], check=True)
    jemalloc = {"LD_PRELOAD": "libjemalloc.so.2", "MALLOC_CONF": "oversize_threshold:0,dirty_decay_ms:-1,lg_extent_max_active_fit:63"}

    def against_truth(size: str) -> dict[Key, float]:
        rows = run("sorters", "--with", "sorters.c", "--profile", "quick", "--sizes", size)
        lines = subprocess.run(["./plain_timer", size], env=jemalloc, capture_output=True, text=True, check=True).stdout
        truth = {name: float(time) for name, _, time in map(str.split, lines.splitlines())}
        return {key(row)[3:]: float(row["time_ns"]) / truth[row["implementation"]] for row in rows}

    ratios: dict[Key, float] = {}
    for size in ["8", "20", "40", "100", "1000", "10000", "100000", "1000000"]:
        ratios |= in_turns(partial(against_truth, size))
    detail({name: round(ratio, 2) for name, ratio in ratios.items()})
    report("against a plain, warm timer: branchy code and code that allocates, 8 to 10⁶ items", spread(list(ratios.values())))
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


def moved() -> None:
    sides = ["old=moved.c", "branch=moved.c -DBRANCH=1"] + [f"by{count}=moved.c -DPADDING={count}" for count in (16, 32, 48)]
    withs = [word for side in sides for word in ("--with", side)]
    rows = [row for rows in trials(TRIALS // 12 + 1, *withs) for row in rows if row["verdict"] != "baseline"]
    different = [(*key(row), row["ratio"]) for row in rows if row["verdict"] in ("faster", "slower")]
    detail(different)
    report("the same code, moved by 16 to 48 bytes or given a branch that is never taken", f"{len(different)} of {len(rows)} called different")


def verdicts(loaded: bool) -> None:
    found: dict[int, list[str]] = {20: [], 21: []}
    seconds: list[float] = []
    with busy_cores() if loaded else nullcontext():
        for passes, verdicts_found in found.items():
            for rows in trials(TRIALS, "kernel", "--with", f"problem.c -DOTHER_PASSES={passes}"):
                verdicts_found += [row["verdict"] for row in rows if row["implementation"] == "other"]
                seconds += [float(str(race["seconds"])) for race in stored_races()]
            detail(passes, {verdict: verdicts_found.count(verdict) for verdict in set(verdicts_found)}, statistics.mean(seconds[-TRIALS:]))
    condition = "two busy processes on every core" if loaded else "idle"
    false = found[20].count("faster") + found[20].count("slower")
    report(f"same code; 5% more work ({condition})", f"{false} of {TRIALS} false; {found[21].count('slower')} of {TRIALS} found")
    report(f"such a pair, from first input to verdict ({condition})", f"{statistics.mean(seconds):.3f} s; at most {max(seconds):.2f} s")


def failed_gates(count: int, *arguments: str) -> tuple[int, int]:
    """How many races would fail a gate, and how many saved a slow input."""
    failed = saved = 0
    for rows in trials(count, *arguments, *GATE):
        slow = {str(race["size"]) for race in stored_races() if "slow_input" in json.dumps(race)}
        failed += len(slow | {row["size"] for row in rows if float(row["ratio_low"]) > 1.1})
        saved += len(list(Path("run").glob("slow-inputs/*/*")))
    return failed, saved


def rare() -> None:
    for slow in (1, 5):
        subprocess.run(["cc", *FLAGS, "-DPROGRAM", f"-DSLOW={slow}", "rare.c", "-o", f"rare{slow}"], check=True)
    ways: dict[str, tuple[int, Callable[[int], list[str]]]] = {
        "in-process": (TRIALS // 2, lambda slow: ["--with", "old=rare.c", "--with", f"new=rare.c -DSLOW={slow}"]),
        "a program": (TRIALS // 10, lambda slow: ["--generator", "echo {seed}{size}", "--program", "old=./rare1", "--program", f"new=./rare{slow}"]),
    }
    for way, (count, arguments) in ways.items():
        failed, saved = failed_gates(count, *arguments(5))
        false, _ = failed_gates(count, *arguments(1))
        report(f"5× slower on one input in eight, {way}", f"the gate failed {failed} of {count} times and saved {saved} inputs; on the same code, {false}")


SECTIONS: dict[str, Callable[[], None]] = {
    "timer": plain_timer,
    "file": one_file,
    "seeds": seeds,
    "load": load,
    "moved": moved,
    "idle": lambda: verdicts(False),
    "loaded": lambda: verdicts(True),
    "rare": rare,
}

if __name__ == "__main__":
    if not set(sys.argv[2:]) <= set(SECTIONS):
        sys.exit(f"the sections are: {' '.join(SECTIONS)}")
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(Path(__file__).parent, scratch, dirs_exist_ok=True)
        os.chdir(scratch)
        print("| Check | Measured |\n|---|---|")
        for section in sys.argv[2:] or SECTIONS:
            SECTIONS[section]()
