#!/usr/bin/env bats
# Google Benchmark programs, raced as they are.

load common

setup_file() {
    export BENCH=$BATS_FILE_TMPDIR/bench
    c++ "$ROOT/tests/cli/fixtures/benchmarks.cpp" -lbenchmark -pthread -o "$BENCH"
}

gate() {
    cranebench run --gbench "old=$BENCH" --gbench "new=$1 $BENCH" --filter "$2" --baseline old --max-slowdown 5 \
        --profile quick --out run
}

@test "every unit, name and form of benchmark gives its own time, and keeps its counters" {
    run -0 cranebench run --gbench "new=$BENCH" --filter 'unit|odd|repeated' --runs 3 --out run
    [[ $(field run new time_ns | tr '\n' ' ') == "5000 5000 5000 5000 " ]]
    [[ $(field run new status | sort -u) == unconfirmed ]]
    [[ $(field run new counters | sort -u) == hits=42 ]]
    [[ $(field run new workload) == *'odd <a, b> (c|d)* [e] {1} \ ^$+?. "é"'* ]]
}

@test "a gate that passes says that it checked time only" {
    run -0 gate "" unit-s
    [[ $output == *"time only"* ]]
}

@test "a family is a curve, and a slowdown fails the gate" {
    run -1 gate SLOW=1 curve
    [[ $(field run new workload | sort -u) == curve/N/manual_time ]]
    [[ $(field run new size | tr '\n' ' ') == "100 1000 " ]]
    [[ $(field run new ratio | tr '\n' ' ') == "2 2 " ]]
}

@test "benchmarks on the library's clock and with threads are timed" {
    run -0 cranebench run --gbench "only=$BENCH" --filter 'plain|threaded' --out run
    [[ $(field run only status | tr '\n' ' ') == "unconfirmed unconfirmed " ]]
    [[ $output == *"starts threads"* ]]
}

@test "a benchmark that is missing, reports an error or crashes is never a pass" {
    run -2 gate LOSE=1 'lost|unit-s'
    [[ $output == *"no such benchmark"* && $output != *"Gate passed"* ]]
    rm -r run
    run -1 gate "" 'broken|aborts|unit-s'
    [[ $output == *"reports an error: no disk"* && $(field run new status | tr '\n' ' ') == "unconfirmed crashed crashed " ]]
}

@test "cases of one name are all raced, whatever their counters are called and whatever is in the environment" {
    run -0 env BENCHMARK_REPETITIONS=2 cranebench run --gbench "a=$BENCH" --filter twin --runs 3 --out run
    [[ $(field run a time_ns | tr '\n' ' ') == "5000 7000 " && $(field run a workload) == *"#2" ]]
    [[ $(field run a counters) == *skipped=1* ]]
}

@test "a timeout and differing versions of the library are named" {
    run -2 cranebench run --gbench "a=$BENCH" --filter stalls --timeout 1 --out run
    [[ $(field run a status) == timeout && $(field run a reason) == *"--timeout of 1 s" ]]
    run -0 cranebench run --gbench "a=$BENCH" --gbench "b=VERSION=v99 $BENCH" --filter unit-s --runs 3 --out versions
    grep -q 'version v99 of Google Benchmark' versions/results.jsonl
}

@test "bad input gets one line" {
    refuses() {
        run -2 cranebench run "${@:2}"
        [[ ${#lines[@]} == 1 && $output == *"$1"* ]]
    }
    refuses "NAME=COMMAND" --gbench new=
    refuses "not found" --gbench a=./absent
    refuses "does not answer as a Google Benchmark program" --gbench a=true
    refuses "no benchmark matches" --gbench "a=$BENCH" --filter absent
    refuses "no benchmark matches" --gbench "a=$BENCH" --filter '('
    refuses "as --filter" --gbench "a=$BENCH --benchmark_filter=x"
    refuses "does not go with --program" --gbench "a=$BENCH" --program b=true
    refuses "--filter needs --gbench" --program b=true --filter x
}
