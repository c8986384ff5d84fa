"""measure.py BUILD [SECTION]...: measures how true cranebench's figures are, and prints the table of docs/method.md.

TRIALS (default 5) is the number of gates for each way in and shape of slowdown. Other counts grow with it. Run it on an
idle machine.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import commands
import gates
import history
import times
import verdicts
import why

SECTIONS: dict[str, Callable[[], None]] = {
    "simulated": gates.simulated,
    "gates": lambda: gates.table(False),
    "loaded-gates": lambda: gates.table(True),
    "timer": times.plain_timer,
    "file": times.one_file,
    "seeds": times.seeds,
    "load": times.load,
    "moved": verdicts.moved,
    "idle": lambda: verdicts.verdicts(False),
    "loaded": lambda: verdicts.verdicts(True),
    "history": history.histories,
    "why": why.beside_perf,
    "quick-commands": commands.quick_pairs,
    "slow-commands": commands.slow_pairs,
    "sweep": commands.sweep,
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
