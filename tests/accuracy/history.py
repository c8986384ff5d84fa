"""Measures `bisect` and `--against` on made-up histories.

Every commit of a history moves the code a little, and a step adds one pass in twenty to the work.
"""

import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from support import PROGRAM, TRIALS, detail, report

COMMITS = 64
WITH = ["--with", "speed.c src/*.c -Isrc"]
ONE_RACE = ["--workload", "random", "--sizes", "10k"]
BENCHMARK = """#include "cranebench.h"
uint64_t work(const uint8_t *in, size_t size);
RACE(work);
"""
LIBRARY = """#include "kernel.h"
__attribute__((patchable_function_entry({padding}, {padding}))) uint64_t work(const uint8_t *in, size_t size)
{{
    return kernel((const uint32_t *)in, size / 4, {passes});
}}
"""


def make_history(folder: Path, steps: set[int], chance: random.Random) -> None:
    """Commit N has the subject "commit N". Commit 0 is tagged `first`."""
    kernel = Path(__file__).with_name("kernel.h").read_text()
    stream = ""
    for number in range(COMMITS + 1):
        library = LIBRARY.format(padding=chance.randrange(2048), passes=20 + sum(step <= number for step in steps))
        subject = f"commit {number}"
        stream += f"commit refs/heads/main\ncommitter test <test@example.invalid> {number} +0000\ndata {len(subject)}\n{subject}\n"
        for path, text in (("src/kernel.h", kernel), ("src/work.c", library), ("speed.c", BENCHMARK)):
            stream += f"M 644 inline {path}\ndata {len(text.encode())}\n{text}\n"
    subprocess.run(["git", "init", "-q", "-b", "main", str(folder)], check=True)
    subprocess.run(["git", "fast-import", "--quiet"], input=stream.encode(), cwd=folder, check=True)
    subprocess.run(["git", "tag", "first", f"main~{COMMITS}"], cwd=folder, check=True)
    subprocess.run(["git", "reset", "-q", "--hard"], cwd=folder, check=True)


@dataclass
class Outcome:
    blamed: set[int]
    status: int
    builds: int
    seconds: float


def call(folder: Path, *arguments: str) -> Outcome:
    start = time.monotonic()
    variables = os.environ | {"XDG_CACHE_HOME": str(folder.with_name("cache"))}
    done = subprocess.run([PROGRAM, *arguments, *WITH], cwd=folder, env=variables, capture_output=True, text=True)
    lines = [line.split() for line in done.stdout.splitlines()]
    blamed = {int(words[2]) for words in lines if len(words) == 3 and words[1] == "commit"}
    return Outcome(blamed, done.returncode, done.stderr.count("Building "), time.monotonic() - start)


def bisections(count: int, step_count: int, *options: str) -> Iterator[tuple[set[int], Outcome]]:
    """Each has a new history and an empty cache. Its seconds include the builds."""
    for trial in range(count):
        chance = random.Random(f"{step_count} {trial}")
        steps = set(chance.sample(range(1, COMMITS + 1), step_count))
        with tempfile.TemporaryDirectory() as scratch:
            make_history(Path(scratch, "history"), steps, chance)
            outcome = call(Path(scratch, "history"), "bisect", "first..main", "--seed", str(trial + 1), *options)
        detail(steps, outcome)
        yield steps, outcome


def with_steps(count: int, step_count: int, *options: str) -> str:
    results = list(bisections(count, step_count, *options))
    exact = sum(outcome.blamed == steps for steps, outcome in results)
    innocent = sum(bool(outcome.blamed - steps) for steps, outcome in results)
    seconds = [outcome.seconds for _, outcome in results]
    return (
        f"exactly right {exact} of {count} times; another commit blamed {innocent} times; "
        f"{sum(outcome.status == 2 for _, outcome in results)} could not tell; "
        f"at most {max(outcome.builds for _, outcome in results)} builds; "
        f"{statistics.median(seconds):.1f} s with them, at most {max(seconds):.1f} s"
    )


def second_run() -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "history")
        make_history(folder, set(), random.Random(0))
        arguments = ["run", "--against", "main", *ONE_RACE]
        builds = [call(folder, *arguments).builds for _ in range(2)]
        with open(folder / "src/work.c", "a", encoding="utf-8") as file:
            file.write("int edited;\n")
        builds.append(call(folder, *arguments).builds)
    return ", ".join(map(str, builds))


def histories() -> None:
    report(f"`bisect`: a step of 5% among {COMMITS} commits", with_steps(4 * TRIALS, 1))
    report("`bisect`: two such steps", with_steps(TRIALS, 2))
    report("`bisect`: no step", with_steps(TRIALS // 2 + 1, 0))
    report("`bisect`: no step, in one race", with_steps(4 * TRIALS, 0, *ONE_RACE))
    report("sides built by `--against main`: at first, again, and after an edit", second_run())
