#!/usr/bin/env bats
# The regression gates, end to end. The planted slowdowns are tenfold and the limits far from both sides, so that
# no outcome depends on how quiet the machine is.
load common

# race RUN PASSES [OPTION...]: races `plain`, which makes 20 passes over its input, against `other`.
race() {
    cp "$ROOT"/tests/accuracy/{problem.c,kernel.h,words.h} .
    cranebench run kernel --with "problem.c -DOTHER_PASSES=$2" --profile quick --sizes 20k --out "$1" "${@:3}"
}

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    race before 100
    race slower 1000
}

# edited FILTER: a copy of the run `before`, with jq's FILTER applied to each line.
edited() {
    mkdir edited
    jq -c "$1" "$BATS_FILE_TMPDIR/before/results.jsonl" >edited/results.jsonl
}

@test "run fails an entry that is surely past the limit, and still reports" {
    run -1 race out 200 --baseline plain --max-slowdown 100
    [[ $output == *"other takes "*" times as long as plain"* ]]
    [[ $output == *"1 slower, 0 unsure"* ]]
    [[ $(field out other verdict) == slower ]]
}

@test "run passes a faster entry, and says what it could have seen" {
    run -0 race out 200 --baseline other --max-slowdown 5
    [[ $output == *"0 slower"*"smallest slowdown that could have been seen"* ]]
}

@test "a gate with no times to hold is refused" {
    run -2 race out 2000000000 --baseline other --max-slowdown 5 --timeout 0.3
    [[ $output == *"nothing to gate"* ]]
}

@test "run fails a gated entry that times out" {
    run -1 race out 2000000000 --baseline plain --max-slowdown 5 --timeout 0.3
    [[ $output == *"other: timeout"* ]]
}

@test "compare fails a slowdown, and passes its undoing" {
    run -1 cranebench compare "$BATS_FILE_TMPDIR"/{before,slower} --max-slowdown 200
    [[ $output == *"other takes "*" times as long as before"* ]]
    run -0 cranebench compare "$BATS_FILE_TMPDIR"/{slower,before} --max-slowdown 200
    [[ $output == *"0 slower"* ]]
}

@test "compare passes a run against itself, given as a folder or a file" {
    run -0 cranebench compare "$BATS_FILE_TMPDIR"/before{,/results.jsonl}
    [[ $output == *"2 comparisons at a limit of 10%"* ]]
}

@test "compare refuses runs on different inputs" {
    race out 100 --seed 77
    run -2 cranebench compare "$BATS_FILE_TMPDIR/before" out
    [[ $output == *"input hashes differ"* ]]
}

@test "compare fails an entry that is newly wrong" {
    edited '(.entries[]? | select(.implementation == "other")) |= (.status = "wrong" | del(.time_ns))'
    run -1 cranebench compare "$BATS_FILE_TMPDIR/before" edited
    [[ $output == *"other: wrong"* ]]
}

@test "compare lists what only one run measured, and refuses to pass on nothing" {
    edited 'if .size then .size += 1 else .build.compiler = "another" end'
    run -2 cranebench compare "$BATS_FILE_TMPDIR/before" edited
    [[ $output == *"differ in compiler"* && $output == *"nothing to compare"* ]]
    [[ $output == *"only in the old run"*"only in the new run"* ]]
}

@test "compare refuses too few rounds" {
    edited '.entries[]?.time_ns |= .[:3]'
    run -2 cranebench compare "$BATS_FILE_TMPDIR/before" edited
    [[ $output == *"too few rounds"* ]]
}

@test "compare names a newer, damaged or missing run" {
    edited 'if .version then .version = 3 else . end'
    run -2 cranebench compare "$BATS_FILE_TMPDIR/before" edited
    [[ $output == *"edited/results.jsonl:1: "*"newer"* ]]
    sed '2s/{/[/' "$BATS_FILE_TMPDIR/before/results.jsonl" >edited/results.jsonl
    run -2 cranebench compare edited "$BATS_FILE_TMPDIR/before"
    [[ $output == *"edited/results.jsonl:2: the file is damaged"* ]]
    run -2 cranebench compare absent edited
    [[ $output == *"no run is stored at absent/results.jsonl"* ]]
}

@test "sides that both define the problem run their own builds of one shared library" {
    for version in 1 2; do
        mkdir "v$version"
        cc -shared -fPIC -Wl,-soname,libthing.so -DVERSION=$version "$ROOT/tests/cli/fixtures/library.c" -o "v$version/libthing.so"
    done
    local adapter=\"$ROOT/tests/cli/fixtures/adapter.c\"
    run -0 env LD_LIBRARY_PATH="$PWD/v1" cranebench run --sizes 100 --baseline old --max-slowdown 10000 \
        --with "old=$(fixture sum.c "$adapter" -DVERSION=1 -Lv1 -lthing)" \
        --with "new=$(fixture sum.c "$adapter" -DVERSION=2 -Lv2 -lthing)"
    [[ $output == *$'\n2 comparisons '* ]]
}

@test "a gate whose answers nothing confirmed passes on time only" {
    local stuck
    stuck=$(fixture sum.c -DSTUCK_REFERENCE)
    run -0 cranebench run --with "old=$stuck" --with "new=$stuck" --sizes 100 --timeout 0.5 --baseline old --max-slowdown 10000
    [[ $output == *"Gate passed on time only"* ]]
}

@test "a gate saves an input on which a program alone is far slower" {
    # shellcheck disable=SC2016 # the program's shell expands it
    echo 'read -r number; echo "$number"; [ $((number % 8)) != 0 ] || [ "$1" = 0 ] || sleep "$1"' >sometimes.sh
    run -1 cranebench run --generator 'echo {seed}' --baseline old --max-slowdown 200 --out out \
        --program 'old=sh sometimes.sh 0' --program 'new=sh sometimes.sh 0.3'
    (($(cat out/slow-inputs/*/input.txt) % 8 == 0))
}

@test "compare does not pass a change that broke the code and its reference alike" {
    cranebench run --with "$(fixture sum.c)" --sizes 100 --out old
    cranebench run --with "$(fixture sum.c -DFIRST_TOTAL=1)" --sizes 100 --out new
    run -2 cranebench compare old new --max-slowdown 10000
    [[ $output == *"plain: its answers are not those that it gave before"* ]]
}

@test "a program that pauses on every sixth run does not pass" {
    # shellcheck disable=SC2016 # the program's shell expands it
    echo 'read -r runs <"$1"; echo $((runs + 1)) >"$1"; [ $((runs % 6)) != "$2" ] || sleep 0.6; echo done' >pause.sh
    echo 0 | tee old.runs >new.runs
    run -2 cranebench run --program 'old=sh pause.sh old.runs never' --program 'new=sh pause.sh new.runs 5' \
        --baseline old --max-slowdown 100 --out out
    [[ $output == *"far slower on average"* && -n $(field out new mean_ns) ]]
}
