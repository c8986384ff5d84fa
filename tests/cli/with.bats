#!/usr/bin/env bats
# A user's C and C++, and what verify does with their mistakes.
# shellcheck disable=SC2030,SC2031 # `run` sets $output in a function too

load common

@test "each starter works as it is written, and is never written over" {
    for problem in stacks forklift hanoi; do
        cranebench new impl "$problem" "my-$problem"
        run -0 cranebench verify --with "my-$problem.c" --cases 60
        [[ $output == "$problem"*"my-$problem"*"ok: "* && ${#lines[@]} == 1 ]]
    done
    run -2 cranebench new impl hanoi my-stacks
    run -2 cranebench new impl hanoi ../escape
}

@test "a copy of any built-in compiles, and keeps its own name beside the original" {
    local with=()
    for file in "$ROOT"/impl/hanoi/*.c "$ROOT"/impl/stacks/*.c "$ROOT"/impl/forklift/*.c; do
        cp "$file" "copy of ${file##*/}"
        with+=(--with "copy of ${file##*/}")
    done
    run -0 env CFLAGS=-O0 cranebench list stacks "${with[@]}"
    [[ $output == *"copy of array/array"* ]]
}

@test "two versions of a library meet, as sources and as shared libraries of one name" {
    for version in 3 4; do
        mkdir "v$version"
        cc -shared -fPIC -DVERSION=$version "$ROOT/tests/cli/fixtures/library.c" -o "v$version/libthing.so"
    done
    local library=\"$ROOT/tests/cli/fixtures/library.c\"
    run -0 cranebench run --sizes 100 --out out --with "v1=$(fixture adapter.c "$library" -DVERSION=1)" \
        --with "v2=$(fixture adapter.c "$library" -DVERSION=2)" --with "$(fixture sum.c)" \
        --with "v3=$(fixture adapter.c -DVERSION=3 -Lv3 -lthing)" --with "v4=$(fixture adapter.c -DVERSION=4 -L v4 -l thing)"
    for version in 1 2 3 4; do
        [[ $(field out "v$version/library" status) == ok ]]
    done
}

@test "a library's name means the library, beside a --with that has an implementation of that name" {
    run -0 cranebench run sort --workload random --sizes 100 --out out --impl qsort,mine/qsort \
        --with "mine=$ROOT/impl/sort/libraries/qsort.c"
    [[ $(field out qsort status) == ok && $(field out mine/qsort status) == ok ]]
    [[ $output != *'qsort#2'* ]]
}

@test "CC and CFLAGS are honoured and recorded" {
    printf '#!/bin/sh\necho "$@" >>calls.txt\nexec cc "$@"\n' >my-cc
    chmod +x my-cc
    skip_if_sanitized
    run -0 env CC=./my-cc CFLAGS=-DMY_FLAG cranebench run --with "$(fixture sum.c)" --sizes 10 --out out
    grep -q -- '-O3.*-DMY_FLAG' calls.txt
    head -1 out/results.jsonl | grep -q 'my-cc.*-DMY_FLAG'
}

@test "the compiler's errors are shown, and code that cannot load is refused" {
    echo 'int broken(void) { return missing; }' >broken.c
    run -2 cranebench run --with broken.c
    [[ $output == *"broken.c:1:"*missing*"does not compile"* ]]
    echo 'int main(void) { return 0; }' >program.c
    run -2 cranebench run --with program.c
    [[ $output == *--program* ]]
    printf '#include <stdlib.h>\n__attribute__((constructor)) static void start(void) { exit(0); }\n' >quits.c
    run -2 cranebench run --with quits.c
    [[ $output == *"failed as it started"* && ! -e results ]]
}

@test "verify builds with the sanitizers" {
    run -1 cranebench verify --with "$(fixture sum.c)" --with "$(fixture overrun.c)" --out out
    [[ $output == *heap-buffer-overflow* ]]
    run -1 repeat_it "$output"
    [[ $output == *heap-buffer-overflow* ]]
}

# shrinks PROBLEM MISTAKE MOST: verify catches it, shrinks it that far, and prints a command that repeats it.
shrinks() {
    run -1 cranebench verify --with "$ROOT/tests/mistakes/$1/$2.c" --out "$2"
    [[ $output =~ Input\ of\ ([0-9]+) ]]
    ((BASH_REMATCH[1] <= $3))
    [[ $output == *Expected* ]]
    cranebench solve "$1" "$2"/failures/*/input.txt >/dev/null
    run -1 repeat_it "$output"
}

@test "forklift mistakes shrink to 25 cells" {
    for mistake in cascade every-hole-outside hole-never-opens hole-opens-one-deep; do
        shrinks forklift "$mistake" 25
    done
}

@test "stacks mistakes shrink to 3 moves" {
    shrinks stacks no-reverse 3
    shrinks stacks one-digit-count 3
}

@test "a planner that assumes distinct radii shrinks to 5 disks" {
    shrinks hanoi distinct-radii 5
}

@test "run shrinks a wrong answer too, once" {
    run -1 cranebench run --with "$ROOT/tests/mistakes/stacks/no-reverse.c" --impl array --workload puzzle --sizes 503,5k --out out
    [[ $(grep -c '^move' out/failures/*/input.txt) == [1-3] && $(grep -c 'To repeat' <<<"$output") == 1 ]]
}

@test "where the sanitizers cannot start, verify does not blame the code" {
    skip_if_sanitized
    cranebench new impl hanoi mine
    run -2 bash -c 'ulimit -v 4000000; cranebench verify --with mine.c'
    [[ $output == *"built with the sanitizers: a worker failed as it started"* ]]
}

@test "code for another problem is refused, not left out in silence" {
    cranebench new impl hanoi mine
    run -2 cranebench run stacks --with mine.c --sizes 10
    [[ $output == *"--with is for hanoi"* ]]
}

@test "the command that repeats a failure keeps the limits" {
    skip_if_sanitized
    run -1 cranebench verify hanoi --program 'slow=sleep 5' --timeout 0.05 --memory 64M --cases 1 --out out
    [[ $(grep -A1 'To repeat it' <<<"$output") == *"--timeout 0.05 --memory 64M"* ]]
}

@test "against a --with of one implementation, only its namesake is gated" {
    printf '#include "tests/cli/fixtures/sum.h"\nSUM("kept", add_up);\n' >old.c
    { cat old.c && echo 'SUM("added", add_up);'; } >new.c
    run -0 cranebench run --with "$(fixture sum.c)" --with "old=old.c '-I$ROOT'" --with "new=new.c '-I$ROOT'" \
        --baseline old --max-slowdown 10000 --sizes 100
    [[ $output == *': 1 comparison, '* ]]
}

@test "a long label is cut between characters" {
    cranebench new impl hanoi mine
    cranebench list hanoi --json --with "x$(printf '탑%.0s' {1..25})=mine.c" >list.json
    [[ $(jq -r '.problems[0].implementations[-1].name' list.json) == x탑*탑.../mine ]]
}

@test "verify checks its folder before it starts" {
    touch file
    run -2 cranebench verify hanoi --cases 1 --out file/below
    [[ $output == "cranebench: cannot make the folder"* ]]
}

@test "what an implementation prints stays out of its answer" {
    cranebench new impl hanoi mine
    sed -i 's/return SOLVED/puts("7 disks done"); &/; 1i #include <stdio.h>' mine.c
    cranebench solve hanoi "$CASES/hanoi/example.txt" --with mine.c >answer.txt 2>said.txt
    cranebench check hanoi "$CASES/hanoi/example.txt" answer.txt
    grep -q 'disks done' said.txt
}
