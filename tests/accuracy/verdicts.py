"""How often, and how soon, a close pair gets the right verdict."""

import statistics
from contextlib import nullcontext

from support import TRIALS, busy_cores, detail, key, report, stored_races, trials

RACES = 40 * TRIALS


def moved() -> None:
    sides = ["old=moved.c", "branch=moved.c -DBRANCH=1"] + [f"by{count}=moved.c -DPADDING={count}" for count in (16, 32, 48)]
    withs = [word for side in sides for word in ("--with", side)]
    rows = [row for rows in trials(RACES // 12 + 1, *withs) for row in rows if row["verdict"] != "baseline"]
    different = [(*key(row), row["ratio"]) for row in rows if row["verdict"] in ("faster", "slower")]
    detail(different)
    report("the same code, moved by 16 to 48 bytes or given a branch that is never taken", f"{len(different)} of {len(rows)} called different")


def verdicts(loaded: bool) -> None:
    found: dict[int, list[str]] = {20: [], 21: []}
    seconds: list[float] = []
    with busy_cores() if loaded else nullcontext():
        for passes, verdicts_found in found.items():
            for rows in trials(RACES, "kernel", "--with", f"problem.c -DOTHER_PASSES={passes}"):
                verdicts_found += [row["verdict"] for row in rows if row["implementation"] == "other"]
                seconds += [float(str(race["seconds"])) for race in stored_races()]
            detail(passes, {verdict: verdicts_found.count(verdict) for verdict in set(verdicts_found)}, statistics.mean(seconds[-RACES:]))
    condition = "two busy processes on every core" if loaded else "idle"
    false = found[20].count("faster") + found[20].count("slower")
    report(f"same code; 5% more work ({condition})", f"{false} of {RACES} false; {found[21].count('slower')} of {RACES} found")
    report(f"such a pair, from first input to verdict ({condition})", f"{statistics.mean(seconds):.3f} s; at most {max(seconds):.2f} s")
