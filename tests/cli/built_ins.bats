#!/usr/bin/env bats
# Every problem that ships. These tests share a file so that they take turns, and the first compiles the libraries'
# adapters into the user's cache for the rest.
load common

setup_file() { cranebench list --json >"$BATS_FILE_TMPDIR/list.json"; }

listed() { jq -r "$@" "$BATS_FILE_TMPDIR/list.json"; }

@test "list --json names the problems and their parts" {
    [[ $(listed '[.problems[].name][:3] | join(" ")') == "stacks forklift hanoi" ]]
    [[ $(listed '[.problems[].name][3:] | sort | join(" ")') == "hash-map ordered-map priority-queue sequence sort sorted-search" ]]
    [[ $(listed '[.problems[] | .workloads, .implementations | length > 1] | all') == true ]]
}

@test "every hash map returns the erased value of a key that equals it" {
    printf 'put 7 7\nerase 7\n' >"$BATS_TEST_TMPDIR/trace.txt"
    run -0 cranebench verify hash-map --input "$BATS_TEST_TMPDIR/trace.txt"
}

@test "verify passes every built-in" {
    run -0 cranebench verify --cases 40
    [[ $(grep -c ' ok: ' <<<"$output") == "$(listed '[.problems[].implementations[]] | length')" ]]
    [[ ! -e results ]]
}

@test "a quick run times every problem and leaves its files" {
    run -0 cranebench run --profile quick
    [[ $output == *"Report: results/"* ]]
    for file in results.jsonl summary.csv benchmark.json report.md report.html; do
        [[ -s results/latest/$file ]]
    done
    jq -r '.problem as $problem | .entries[]? | select(.status == "ok" and (.time_ns | length) >= 3) | $problem' \
        results/latest/results.jsonl | uniq >timed.txt
    diff timed.txt <(listed '.problems[].name')
    [[ -z $(ls "$TMPDIR") ]]
}
