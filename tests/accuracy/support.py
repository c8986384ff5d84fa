"""What the measurements share. They run in a scratch folder that holds a copy of this one."""

import csv
import json
import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

Row = dict[str, str]
Key = tuple[str, ...]

BUILD = Path(sys.argv[1]).resolve()
PROGRAM = str(BUILD / "cranebench")
TRIALS = int(os.environ.get("TRIALS", "5"))
FLAGS = ["-O3", "-falign-functions=64", "-falign-loops=64"]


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
