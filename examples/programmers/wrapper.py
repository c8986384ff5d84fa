"""Runs a Programmers solution(storage, requests), unchanged, on the yard in standard input.

    python3 wrapper.py solution.py
"""

import ast
import sys
from pathlib import Path
from typing import Any

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def starts_own_run(statement: ast.stmt) -> bool:
    return any(
        isinstance(node, ast.Call) and ast.unparse(node.func) in ("solution", "main", "input")
        for node in ast.walk(statement)
    )


def load(path: Path) -> dict[str, Any]:
    """The file's names. Its own trial runs are left out: they would cost time and leave state in its globals."""
    module = ast.parse(path.read_bytes(), str(path))
    kept = []
    running = False
    for statement in module.body:
        defines = isinstance(statement, DEFINITIONS)
        running = running or (not defines and starts_own_run(statement))
        if defines or not running:
            kept.append(statement)
    module.body = kept
    names: dict[str, Any] = {"__name__": "__main__", "__file__": str(path)}
    sys.path.insert(0, str(path.parent))
    exec(compile(module, str(path), "exec"), names)
    return names


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: python3 wrapper.py SOLUTION.py < yard.txt")
    rows, _columns, _requests, *words = sys.stdin.read().split()
    solution = load(Path(sys.argv[1])).get("solution")
    if solution is None:
        sys.exit(f"{sys.argv[1]} has no function solution(storage, requests)")
    # On a line of its own, and labelled, so that nothing the solution has printed passes for it.
    print(f"\nAnswer: {solution(words[: int(rows)], words[int(rows) :])}")


if __name__ == "__main__":
    main()
