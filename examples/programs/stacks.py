"""Supply Stacks: reads the puzzle from standard input and prints the answer to each variant."""

import sys


def read_stacks(drawing: list[str]) -> list[list[str]]:
    *rows, labels = drawing
    stacks: list[list[str]] = [[] for _ in range((len(labels.rstrip()) + 3) // 4)]
    for row in reversed(rows):
        for stack, crate in zip(stacks, row[1::4]):
            if crate != " ":
                stack.append(crate)
    return stacks


def top_crates(stacks: list[list[str]], moves: list[str], one_at_a_time: bool) -> str:
    for move in moves:
        count, source, target = map(int, move.split()[1::2])
        if count == 0 or source == target:
            continue
        lifted = stacks[source - 1][-count:]
        del stacks[source - 1][-count:]
        stacks[target - 1] += reversed(lifted) if one_at_a_time else lifted
    return "".join(stack[-1] if stack else "_" for stack in stacks)


def main() -> None:
    drawing, _, moves = sys.stdin.read().partition("\n\n")
    for part, one_at_a_time in (1, True), (2, False):
        stacks = read_stacks(drawing.splitlines())
        print(f"Part {part}:", top_crates(stacks, moves.splitlines(), one_at_a_time))


if __name__ == "__main__":
    main()
