#!/usr/bin/env bats
# `cranebench report` on real runs.
load common

setup_file() {
    export STORED=$BATS_FILE_TMPDIR/stored
    cranebench run hanoi --impl sweep,greedy,split --workload random,zigzag --sizes 8,123 --out "$STORED"
}

# stored_copy FOLDER: a run that has only its stored file.
stored_copy() {
    mkdir "$1"
    cp "$STORED/results.jsonl" "$1"
}

@test "the stored file alone gives the same report again" {
    stored_copy again
    run -0 cranebench report again
    [[ $output == *"All 12 results were checked, and none was wrong."* ]]
    diff -r "$STORED" again
    [[ -s again/charts/hanoi-zigzag-time.svg && -s again/charts/hanoi-random-moves.svg ]]
    grep -q '.split. needs .* fewer moves' again/report.md
}

@test "the user's gnuplot start-up file changes nothing" {
    stored_copy again
    echo 'set decimalsign ","; system "touch ran"' >.gnuplot
    HOME=$PWD cranebench report again
    diff -r "$STORED" again
    [[ ! -e ran ]]
}

@test "a selection has only what was chosen, with slides" {
    cranebench report "$STORED" --impl sweep,split --workload zigzag --png --out talk
    [[ -s talk/slides/hanoi-zigzag-moves.png && -s talk/slides/hanoi-zigzag-time.png ]]
    run -1 grep -r -e greedy -e hanoi-random talk/charts talk/summary.csv
    [[ $(field talk split workload) == $'zigzag\nzigzag' ]]
}

@test "a name that was not raced is refused, with those that were" {
    run -2 cranebench report "$STORED" --impl swep --out talk
    [[ $output == *"no implementation 'swep' was raced; choose from "*greedy* ]]
}

@test "several runs stand side by side" {
    stored_copy gcc
    stored_copy clang
    cranebench report gcc clang --out both
    grep -qF '| Implementation | gcc | clang |' both/report.md
    [[ $(field both split run | uniq) == $'gcc\nclang' ]]
}

@test "more than eight runs are refused, with the limit" {
    run -2 cranebench report 1 2 3 4 5 6 7 8 9
    [[ $output == *"at most 8"* ]]
}

@test "an export has the answer and its table, and replaces only an earlier one" {
    stored_copy again
    cranebench report again --export-markdown answer.md
    cranebench report again --export-markdown answer.md
    [[ $(grep -c 'none was wrong' answer.md) == 1 ]]
    grep -q '^|---' answer.md
    run -1 grep -F '![' answer.md

    echo mine >notes.md
    run -2 cranebench time --export-markdown notes.md 'touch ran'
    [[ $output == *"notes.md was not written by cranebench"* && $(<notes.md) == mine && ! -e ran ]]
    run -2 cranebench time --export-markdown nowhere/answer.md 'touch ran'
    [[ ! -e ran ]]
}

@test "an export to standard output is all that goes there, and ends with the gate" {
    run -1 --separate-stderr cranebench run --program 'old=echo a' --program 'new=echo b' --baseline old \
        --max-slowdown 10 --export-markdown - --out gated
    [[ ${lines[-1]} == "Gate failed"* && $output == *"> **Warning:**"* && $output != *"To repeat it"* ]]
    # shellcheck disable=SC2154 # set by run
    [[ $stderr == *"To repeat it"*"Report: gated/report.html"* ]]
    run -1 grep export-markdown gated/results.jsonl
}

@test "a failure says how far its input was shrunk, and the report what was not run" {
    sed 's/by_crane = .*/by_crane = True/' "$ROOT/examples/programs/forklift.py" >careless.py
    run -1 cranebench run forklift --impl none --program 'careless=python3 careless.py' --profile quick --out wrong
    grep -q 'The input was shrunk from .* to [0-9]* cells' wrong/report.md
    grep -q 'Workloads that were not run: .*maze' wrong/report.md
}

@test "a user's files and another run's report are left alone" {
    echo mine >summary.csv
    run -2 cranebench report "$STORED" --out .
    [[ $output == *"summary.csv was not written by cranebench"* && $(<summary.csv) == mine && ! -e report.md ]]

    cranebench run hanoi --impl sweep --workload random --sizes 8 --out other
    cranebench report "$STORED" --impl sweep --out talk
    cranebench report "$STORED" --impl split --out talk
    cp -r talk before
    run -2 cranebench report other --out talk
    [[ $output == *"belongs to another run"* ]]
    diff -r before talk
    rm -r other/report.* other/*.json other/summary.csv other/charts
    run -2 cranebench report "$STORED" --out other
    cranebench report other
}

@test "without gnuplot the measurements are written, and the message says how to draw them" {
    stored_copy again
    run -2 env PATH=/nowhere "$(command -v cranebench)" report again
    [[ $output == *"gnuplot is not installed"*"cranebench report again"* ]]
    cmp "$STORED/summary.csv" again/summary.csv
    cmp "$STORED/benchmark.json" again/benchmark.json
}

@test "a run that was cut short says so" {
    mkdir short
    head -n 3 "$STORED/results.jsonl" | head -c -20 >short/results.jsonl
    run -0 cranebench report short
    [[ $output == *"cut short: 1 of its 4 races finished"* ]]
    grep -q 'unfinished line' short/report.html
}

@test "a file's name runs nothing, and is one harmless cell" {
    # shellcheck disable=SC2016 # it is meant to look like commands
    name='=a "b", `touch ran` $(touch ran)|<i>_원판.txt'
    cranebench gen hanoi --size 8 >"$name"
    cranebench run hanoi --impl sweep --input "$name" --out named
    cranebench report named --png
    [[ $(field named sweep workload) == "'$name" ]]
    [[ -z $(find . -name ran) ]]
    run -1 grep -rF '<i>' named/report.html named/charts
    grep -qF '\|&lt;i&gt;\_원판.txt' named/report.md
}
