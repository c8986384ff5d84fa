"""`cranebench time` beside hyperfine at its defaults, on commands whose order is known."""

import random
import re
import statistics
import subprocess
import time
from contextlib import nullcontext

from support import PROGRAM, TRIALS, busy_cores, detail, report

VALUES = 64


def timed(*command: str) -> tuple[str, float]:
    """What it printed, and the seconds that it took."""
    start = time.monotonic()
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return done.stdout, time.monotonic() - start


def steps_for(seconds: float) -> int:
    """The spinner's first argument for that much work on this machine."""
    subprocess.run(["cc", "-O2", "spinner.c", "-o", "spinner"], check=True)
    return round(20000 * seconds / min(timed("./spinner", "20000", "0")[1] for _ in range(3)))


def pair(seconds: float, count: int, loaded: bool) -> None:
    steps = steps_for(seconds)
    quicker, slower = f"./spinner {steps} 0", f"./spinner {steps} 10"
    orders = [(quicker, slower), (slower, quicker)]
    with busy_cores() if loaded else nullcontext():
        ours = [timed(PROGRAM, "time", *orders[trial % 2]) for trial in range(count)]
        theirs = [timed("hyperfine", *order) for order in orders]
    right, wrong = (sum(text.startswith(f"{command} is ") for text, _ in ours) for command in (quicker, slower))
    times = [took for _, took in ours]
    report(
        f"`time` on two commands of {seconds * 1000:g} ms, 10% apart, {'loaded' if loaded else 'idle'}",
        f"of {count}, {right} right and {wrong} wrong, in {statistics.mean(times):.2f} s (at most {max(times):.2f} s); "
        f"hyperfine takes {statistics.mean(took for _, took in theirs):.1f} s",
    )


def quick_pairs() -> None:
    for loaded in False, True:
        pair(0.01, 10 * TRIALS, loaded)


def slow_pairs() -> None:
    for loaded in False, True:
        pair(0.3, TRIALS, loaded)


def sweep() -> None:
    """hyperfine gives each value the same three seconds, so it is timed on two of them."""
    command = f"./spinner {steps_for(0.02)} {{extra}}"
    chosen: list[int] = []
    times: list[float] = []
    for trial in range(4 * TRIALS):
        values = random.Random(trial).sample(range(VALUES), VALUES)
        text, took = timed(PROGRAM, "time", "--vary", "extra=" + ",".join(map(str, values)), command)
        chosen.append(int(re.findall(r"extra=(\d+)", text)[0]))
        times.append(took)
        detail(f"extra={chosen[-1]} in {took:.1f} s")
    theirs = timed("hyperfine", "-L", "extra", f"0,{VALUES - 1}", command)[1] * VALUES / 2
    report(
        f"`time --vary` on {VALUES} values of a 20 ms command, 1% apart",
        f"within 2% of the best in {sum(extra <= 2 for extra in chosen)} of {len(chosen)}, "
        f"in {statistics.mean(times):.1f} s (at most {max(times):.1f} s); hyperfine would take {theirs:.0f} s",
    )
