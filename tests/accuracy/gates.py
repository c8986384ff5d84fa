"""Races every way in against every shape of slowdown, at a limit of 10%."""

import os
import re
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from queue import Queue
from typing import NamedTuple

from support import BUILD, FLAGS, PROGRAM, TRIALS, busy_cores, detail, report, run

QUICK_NS = 30_000
PROCESS_NS = 3_000_000
SHELL_NS = 20_000_000

# The time of a call without the slowdown. Each is long enough for starting a child, say, to add little.
SHAPES = {
    "SAME": QUICK_NS,
    "EVERYWHERE": QUICK_NS,
    "THIRD": QUICK_NS,
    "CHILD": 3_000_000,
    "THREAD": 1_000_000,
    "ASLEEP": 1_000_000,
    "BLOCK": 3_000_000,
    "HUNDREDTH": QUICK_NS,
    "PAUSE": QUICK_NS,
}
SLOW_CALL_SHAPES = [shape for shape in SHAPES if shape not in ("HUNDREDTH", "PAUSE")]


@cache
def steps_per_ns() -> float:
    return 1e6 / float(run("--with", "shaped_problem.c -DCALL_NS=1000000", "--sizes", "1")[0]["time_ns"])


@cache
def built_in_ns(moves: int) -> float:
    return float(run("stacks", "--impl", "array", "--variant", "9000", "--workload", "puzzle", "--sizes", str(moves))[0]["time_ns"])


def defines(side: str, shape: str, call_ns: float) -> list[str]:
    """The new side is always moved in memory too."""
    changes = [f"-DSHAPE={shape}", "-DPADDING=48"] if side == "new" else []
    return [f"-DCALL_NS={call_ns:.0f}", f"-DSTEPS_PER_NS={steps_per_ns():.4f}", *changes]


@cache
def compiled(source: str, side: str, shape: str, call_ns: int) -> str:
    program = f"./{Path(source).stem}-{side}-{shape}-{call_ns}"
    tools = ["c++", source, "-lbenchmark"] if source.endswith(".cpp") else ["cc", source]
    subprocess.run([*tools, *FLAGS, *defines(side, shape, call_ns), "-pthread", "-o", program], check=True)
    return program


def sides(option: str, code: Callable[[str], str]) -> list[str]:
    return [option, f"old={code('old')}", option, f"new={code('new')}", "--baseline", "old"]


def in_process(source: str, shape: str) -> list[str]:
    withs = sides("--with", lambda side: " ".join([source, *defines(side, shape, SHAPES[shape])]))
    return [*withs, "--workload", "random", "--sizes", "64"]


def built_in(shape: str) -> list[str]:
    moves = SHAPES[shape] // 10
    flags = " ".join(defines("new", shape, built_in_ns(moves)))
    race = ["stacks", "--variant", "9000", "--workload", "puzzle", "--sizes", str(moves)]
    return [*race, "--with", f"shaped_built_in.c {flags}", "--impl", "array,shaped", "--baseline", "array"]


def programs(shape: str) -> list[str]:
    return sides("--program", lambda side: compiled("shaped_program.c", side, shape, PROCESS_NS))


def judged_tests(shape: str) -> list[str]:
    Path("tests").mkdir(exist_ok=True)
    for number in range(6):
        for ending in ("in", "out"):
            Path(f"tests/{number}.{ending}").write_text(f"{number}\n")
    return [*programs(shape), "--tests", "tests"]


def benchmarks(shape: str) -> list[str]:
    return sides("--gbench", lambda side: compiled("shaped_benchmark.cpp", side, shape, SHAPES[shape]))


def in_a_shell(shape: str) -> list[str]:
    program = compiled("shaped_program.c", "old", shape, SHELL_NS)
    return sides("--program", lambda side: program if side == "old" else f"{program} && true")


def many_comparisons(_shape: str) -> list[str]:
    return ["--with", "quick_functions.c", "--baseline", "old", "--sizes", "8,32,100,300,1k,10k,100k,1M"]


WAYS: dict[str, tuple[Callable[[str], list[str]], list[str]]] = {
    "a built-in": (built_in, list(SHAPES)),
    "RACE": (lambda shape: in_process("shaped_function.c", shape), list(SHAPES)),
    "a problem in C": (lambda shape: in_process("shaped_problem.c", shape), list(SHAPES)),
    "a command": (programs, [shape for shape in SLOW_CALL_SHAPES if shape != "THIRD"]),
    "--tests": (judged_tests, SLOW_CALL_SHAPES),
    "--generator": (lambda shape: [*programs(shape), "--generator", "echo {seed}"], SLOW_CALL_SHAPES),
    "--gbench": (benchmarks, list(SHAPES)),
    "a command in a shell": (in_a_shell, ["SAME"]),
    "24 comparisons": (many_comparisons, ["SAME"]),
}


class Gate(NamedTuple):
    way: str
    shape: str
    seed: int
    arguments: list[str]


def outcome_of(gate: Gate, cores: "Queue[int]", loaded: bool) -> str:
    """A gate takes one core, so each core runs gates of its own."""
    core = cores.get()
    start = time.monotonic()
    out = re.sub(r"\W", "", f"gate {gate.way} {gate.shape} {gate.seed} {loaded}")
    command = [PROGRAM, "run", *gate.arguments, "--max-slowdown", "10", "--seed", str(gate.seed), "--out", out]
    done = subprocess.run(["taskset", "-c", str(core), *command], capture_output=True, text=True)
    cores.put(core)
    last = done.stdout.splitlines()[-1] if done.stdout else done.stderr
    detail(f"{gate.way}, {gate.shape}, {time.monotonic() - start:.1f} s: {last}")
    outcome = ["passed", "failed", "could not tell"][done.returncode]
    if not last.startswith(f"Gate {outcome}") or not re.search(r"slower|limit", last):
        raise SystemExit(f"{command}\n{done.stdout}{done.stderr}")
    return outcome


def table(loaded: bool) -> None:
    gates = [Gate(way, shape, seed, arguments(shape)) for seed in range(1, TRIALS + 1) for way, (arguments, shapes) in WAYS.items() for shape in shapes]
    cores: Queue[int] = Queue()
    for core in os.sched_getaffinity(0):
        cores.put(core)
    with busy_cores() if loaded else nullcontext(), ThreadPoolExecutor(cores.qsize()) as pool:
        outcomes = list(pool.map(lambda gate: outcome_of(gate, cores, loaded), gates))
    for same in (False, True):
        found = [(gate, outcome) for gate, outcome in zip(gates, outcomes) if (gate.shape == "SAME") == same]
        odd = Counter(f"{gate.way}, {gate.shape}, {outcome}" for gate, outcome in found if outcome != ("passed" if same else "failed"))
        counts = ", ".join(f"{count} {outcome}" for outcome, count in Counter(outcome for _, outcome in found).items())
        cells = "".join(f"; {cell}: {count}" for cell, count in odd.items())
        report(f"gates on {'the same code' if same else 'slowdowns'}, {'loaded' if loaded else 'idle'}", f"of {len(found)}, {counts}{cells}")


def simulated() -> None:
    environment = {**os.environ, "SIMULATED": str(70 * TRIALS)}
    lines = subprocess.run([BUILD / "tests/bench-race-rates"], env=environment, capture_output=True, text=True).stdout
    pooled: dict[str, list[int]] = {}
    for load, way, shape, outcome, hits, count in re.findall(r"^rate: (.*); (.*); (.*); (.*); (\d+) of (\d+)$", lines, re.MULTILINE):
        detail(f"{load}, {way}, {shape}: {outcome} {hits} of {count}")
        what = shape if re.match("the same|5%", shape) else "20% slower, in every shape"
        totals = pooled.setdefault(f"simulated, {load}: {what}: {outcome}", [0, 0])
        totals[0] += int(hits)
        totals[1] += int(count)
    for what, (hits, count) in pooled.items():
        report(what, f"{hits} of {count}")
