#!/usr/bin/env bats
# Runs the very commands of the guides in docs/, a section at a time. No two sections have one heading.

load common

guides=("$ROOT"/docs/{timing-commands,sweeps,functions,why,gates,ci,contests}.md)

# The guides start Python hundreds of times, and a version manager's wrapper can take longer than Python itself.
setup_file() {
    mkdir "$BATS_FILE_TMPDIR/bin"
    ln -s "$(python3 -c 'import sys; print(sys.executable)')" "$BATS_FILE_TMPDIR/bin/python3"
    export PATH=$BATS_FILE_TMPDIR/bin:$PATH
}

# follow HEADING [NUMBER...]: runs the section's blocks of commands, or those of these numbers, and expects the exit
# status in EXPECTED, or 0. A gate and `why` use all the time that their profile allows, so they get the quick one.
follow() {
    awk -v heading="$1" -v wanted=" ${*:2} " '
        /^```/ { inside = $0 == "```sh"; block += inside; next }
        !inside && sub(/^#+ /, "") { here = $0 == heading; block = 0 }
        inside && here && (wanted == "  " || index(wanted, " " block " "))
    ' "${guides[@]}" | sed -E 's/--max-slowdown [0-9]+|cranebench why/& --profile quick/' >commands.sh
    [[ -s commands.sh ]]
    cp -r "$ROOT/examples" .
    run "-${EXPECTED:-0}" bash -e -o pipefail commands.sh
}

# timed NAME...: some run here verified and timed each of them.
timed() {
    local name
    for name; do
        grep -qE ",$name,[a-z]*,ok," results/*/summary.csv
    done
}

@test "every section that has commands is followed here" {
    awk '/^#+ / { sub(/^#+ /, ""); heading = $0 } /^```sh/ { print heading }' "${guides[@]}" >headings
    [[ -s headings ]]
    while read -r heading; do
        grep -qF "follow \"$heading\"" "$BATS_TEST_FILENAME"
    done <headings
}

# needs COMMAND...
needs() {
    local command
    for command; do
        command -v "$command" >/dev/null || skip "no $command"
    done
}

@test "commands" {
    follow "Two commands"
    timed small large
}

@test "hooks and sweeps" {
    follow "Preparing a run"
    follow "A command's setting"
    [[ $(field levels 'gzip -9 -c corpus' level) == 9 ]]
    follow "A macro or a flag"
    follow "A workload's setting"
    timed 'pack longest=255' list-splice
}

@test "two functions" {
    follow "Two functions"
    timed by_loop by_library
}

@test "a judge's tests" {
    follow "A judge's tests"
    timed awk python
}

@test "a generator" {
    follow "A generator"
    timed awk shell
}

@test "Google Benchmark programs" {
    follow "Google Benchmark programs"
    [[ $output == *"Gate passed on time only"* ]]
}

@test "a file of keys" {
    follow "Your own keys"
    timed std-unordered-map chaining
}

@test "two compilers" {
    needs gcc clang
    follow "Other compilers and languages" 1
    timed gcc/by_byte clang/by_byte
}

@test "a Rust library" {
    rustc --version >/dev/null 2>&1 || skip "no rustc"
    follow "Other compilers and languages" 2
    timed in_c in_rust
}

@test "why" {
    skip_if_sanitized
    follow "The functions that differ"
    [[ $output == *"malloc, free"* ]]
}

@test "a gate that fails" {
    EXPECTED=1 follow "Regression gates"
    [[ ${lines[-1]} == "Gate failed: list is"* ]]
}

@test "a loop under gdb" {
    needs gdb
    follow "With perf, gdb or Cachegrind" 1 3
    [[ $output == *by_byte*"mine.c:"* ]]
}

@test "a C file and a C++ file" {
    follow "A C or C++ file"
    timed mine deque array list
}

@test "a wrong answer" {
    follow "When an answer is wrong"
    [[ $output == *"exit status 1"* ]]
    read -r rows columns _ < <(cat checked/failures/*/input.txt)
    ((rows * columns <= 25))
}

@test "programs" {
    follow "A program in any language"
    timed py split day5 array
    [[ ! -e ../inputs ]]
}

@test "Programmers solutions in Python and C++" {
    follow "A Programmers solution" 1 2
    timed python cpp frontier
}

@test "a Programmers solution in Java" {
    needs javac
    follow "A Programmers solution" 3
    timed java
}

@test "a Programmers solution in JavaScript" {
    needs node
    follow "A Programmers solution" 4
    timed js
}

@test "new problems" {
    follow "A new problem"
    timed sort mark sorted-array open-addressing chaining search-tree
    [[ $(grep -c '^sets,,look-ups,1000,.*,ok,' results/latest/summary.csv) == 4 ]]
}

@test "a library" {
    follow "A library"
    timed glibc/tsearch chaining
}

@test "old against new" {
    cp -r "$ROOT/examples" .
    git init --quiet
    git add examples
    git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet --message base
    unset BASE
    follow "Old against new"
    grep -q "chaining revision=HEAD.*,ok," results/latest/summary.csv
    [[ $output == *"4 comparisons"* ]]

    sed -i 's/return (size_t)(key \* .*/return key \& bits \& 1;/' examples/integer-sets/sets.h
    run -1 bash -e commands.sh
    [[ ${lines[-1]} == "Gate failed"* ]]
}
