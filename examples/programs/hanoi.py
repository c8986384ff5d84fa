"""Strange Hanoi: reads the disks from standard input and prints a plan that digs out the largest each time."""

import sys


def plan(disks: list[int]) -> list[tuple[int, int]]:
    pegs: dict[int, list[int]] = {1: list(disks), 2: []}
    moves = []
    for largest in sorted(disks, reverse=True):
        source, spare = (1, 2) if largest in pegs[1] else (2, 1)
        while (disk := pegs[source].pop()) != largest:
            pegs[spare].append(disk)
            moves.append((source, spare))
        moves.append((source, 3))
    return moves


def main() -> None:
    _count, *disks = map(int, sys.stdin.read().split())
    moves = plan(disks)
    print(len(moves))
    print("\n".join(f"{source} {target}" for source, target in moves))


if __name__ == "__main__":
    main()
