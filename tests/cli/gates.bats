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
}

# edited FILTER: a copy of the run `before`, with jq's FILTER applied to each line.
edited() {
    mkdir edited
    jq -c "$1" "$BATS_FILE_TMPDIR/before/results.jsonl" >edited/results.jsonl
}

@test "run fails an entry that is surely past the limit, and still reports" {
    run -1 race out 200 --baseline plain --max-slowdown 100
    [[ ${lines[-1]} == "Gate failed: other is "*"× slower"*"(limit 100%)." ]]
    [[ $(field out other verdict) == slower ]]
}

@test "run passes a faster entry, and says what the pass rests on" {
    run -0 race out 200 --baseline other --max-slowdown 5
    [[ $output == *"rests on at least "*"Gate passed: 1 comparison, none "*"slower (limit 5%)." ]]
}

@test "a gate with no times to hold is refused" {
    run -2 race out 2000000000 --baseline other --max-slowdown 5 --timeout 0.3
    [[ $output == *"Gate could not tell: nothing could be compared"* ]]
}

@test "run fails a gated entry that times out" {
    run -1 race out 2000000000 --baseline plain --max-slowdown 5 --timeout 0.3
    [[ $output == *"Gate failed: other"*": timeout"* ]]
}

@test "compare fails a slowdown, and passes its undoing" {
    edited '(.entries[]? | select(.implementation == "other") | .time_ns[]) *= 10'
    run -1 cranebench compare "$BATS_FILE_TMPDIR/before" edited --max-slowdown 200
    [[ $output == *"Gate failed: other is "*"× slower"* ]]
    run -0 cranebench compare edited "$BATS_FILE_TMPDIR/before" --max-slowdown 200
    [[ $output == *"Gate passed"* ]]
}

@test "compare passes a run against itself, given as a folder or a file" {
    run -0 cranebench compare "$BATS_FILE_TMPDIR"/before{,/results.jsonl}
    [[ $output == *"2 comparisons, none "*"slower (limit 21%)"* ]]
}

@test "compare refuses runs on different inputs" {
    race out 100 --seed 77
    run -2 cranebench compare "$BATS_FILE_TMPDIR/before" out
    [[ $output == *"the inputs differ"* ]]
}

@test "compare fails an entry that is newly wrong" {
    edited '(.entries[]? | select(.implementation == "other")) |= (.status = "wrong" | del(.time_ns, .calls))'
    run -1 cranebench compare "$BATS_FILE_TMPDIR/before" edited
    [[ $output == *"other on "*": wrong"* ]]
}

@test "compare lists what only one run measured, and refuses to pass on nothing" {
    edited 'if .size then .size += 1 else .build.compiler = "another" end'
    run -2 cranebench compare "$BATS_FILE_TMPDIR/before" edited
    [[ $output == *"differ in compiler"* && $output == *"nothing could be compared"* ]]
    [[ $output == *"only in the old run"* && $output == *"only in the new run"* ]]
}

@test "compare cannot tell from too few rounds, which exits 0 only with --allow-unsure" {
    edited '.entries[]? |= (.time_ns |= .[:2] | .calls |= .[:2])'
    run -2 cranebench compare "$BATS_FILE_TMPDIR/before" edited
    [[ ${lines[-1]} == "Gate could not tell: "*"too few measurements"* ]]
    run -0 cranebench compare "$BATS_FILE_TMPDIR/before" edited --allow-unsure
    [[ ${lines[-1]} == "Gate could not tell: "* ]]
    race out 100 --seed 77
    run -2 cranebench compare "$BATS_FILE_TMPDIR/before" out --allow-unsure
}

@test "compare holds a run of version 1 only against another" {
    run -2 cranebench compare "$ROOT/tests/bench/model/version-1.jsonl" "$BATS_FILE_TMPDIR/before"
    [[ $output == *"the old run is in format version 1"*"measure that commit again"* ]]
}

@test "memory is gated as time is, within a run and between two" {
    skip_if_sanitized
    local stacks=(stacks --variant 9000 --workload puzzle --sizes 100 --profile quick)
    run -1 cranebench run "${stacks[@]}" --impl array,list --baseline array --max-increase allocations=50 --out out
    [[ ${lines[-1]} == "Gate failed: list is "*"higher in allocations"* ]]
    run -0 cranebench run "${stacks[@]}" --impl array,array --baseline array --max-increase peak_bytes=0,allocations=0
    mkdir larger
    jq -c '.entries[]?.peak_bytes *= 1.2' out/results.jsonl >larger/results.jsonl
    run -1 cranebench compare out larger --max-increase peak_bytes=10 --max-slowdown 10000
    run -0 cranebench compare out larger --max-increase peak_bytes=25 --max-slowdown 10000
    run -2 cranebench compare out larger --max-increase peak=10
    [[ $output == *"expected COLUMN=PERCENT; choose from time_ns"* ]]
}

@test "compare names a newer, damaged or missing run" {
    edited 'if .version then .version = 4 else . end'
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
    run -0 env LD_LIBRARY_PATH="$PWD/v1" cranebench run --sizes 100 --baseline old --max-slowdown 10000 --profile quick \
        --with "old=$(fixture sum.c "$adapter" -DVERSION=1 -Lv1 -lthing)" \
        --with "new=$(fixture sum.c "$adapter" -DVERSION=2 -Lv2 -lthing)"
    [[ $output == *': 2 comparisons, '* ]]
}

@test "a gate whose answers nothing confirmed passes on time only" {
    local stuck
    stuck=$(fixture sum.c -DSTUCK_REFERENCE)
    run -0 cranebench run --with "old=$stuck" --with "new=$stuck" --sizes 100 --timeout 0.5 --baseline old --max-slowdown 10000 \
        --profile quick
    [[ $output == *"Gate passed on time only"* ]]
}

@test "compare does not pass a change that broke the code and its reference alike" {
    cranebench run --with "$(fixture sum.c)" --sizes 100 --out old
    cranebench run --with "$(fixture sum.c -DFIRST_TOTAL=1)" --sizes 100 --out new
    run -2 cranebench compare old new --max-slowdown 10000
    [[ $output == *"its answers have changed"* ]]
}
