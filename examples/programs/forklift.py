"""Forklift and Crane: reads a yard from standard input and prints how many containers remain."""

import sys

Cell = tuple[int, int]


def exposed(containers: dict[Cell, str], rows: int, columns: int) -> set[Cell]:
    """The containers met by a search that starts in the empty ring around the yard."""
    seen = {(-1, -1)}
    pending = [(-1, -1)]
    while pending:
        row, column = pending.pop()
        for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if cell not in seen and -1 <= cell[0] <= rows and -1 <= cell[1] <= columns:
                seen.add(cell)
                if cell not in containers:
                    pending.append(cell)
    return seen & containers.keys()


def solution(storage: list[str], requests: list[str]) -> int:
    containers = {(row, column): kind for row, line in enumerate(storage) for column, kind in enumerate(line)}
    for request in requests:
        by_crane = len(request) == 2
        for cell in set(containers) if by_crane else exposed(containers, len(storage), len(storage[0])):
            if containers[cell] == request[0]:
                del containers[cell]
    return len(containers)


def main() -> None:
    rows, _columns, _requests, *words = sys.stdin.read().split()
    print(solution(words[: int(rows)], words[int(rows) :]))


if __name__ == "__main__":
    main()
