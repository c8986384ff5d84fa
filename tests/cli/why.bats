#!/usr/bin/env bats
# `why`: which functions make one slower than the other.
load common

ONE_RACE=(--workload random --sizes 256 --profile quick)

# stored FILTER: jq on the race in the folder `out`.
stored() {
    tail -n 1 out/results.jsonl | jq -r "$1"
}

steps() {
    printf '"%s" -DPASSES=%s,0,0,0,0,0,0,0,0' "$ROOT/tests/accuracy/steps.c" "$1"
}

@test "the function that grew comes first, the rows add up, and the page is drawn from the stored file" {
    run -0 cranebench why --with "old=$(steps 20,20)" --with "new=$(steps 20,200)" "${ONE_RACE[@]}" --out out
    [[ $output == *"new/steps is "*" slower than old/steps"* ]]
    [[ $(stored '.why.rows[0].function') == step_1 ]]
    [[ $(stored '(.entries[1] | ([.time_ns, .calls] | transpose | map(.[0] * .[1]) | add) / (.calls | add)) /
                 (.why.rows | map(.ns) | add) * 1000 | round') == 1000 ]]
    rm out/report.html
    run -0 cranebench report out
    grep -q 'Time a call, by function' out/report.html
    grep -q step_1 out/report.md
    run -0 cranebench report out --impl old/steps --out narrowed
    run -1 grep -q step_1 narrowed/report.md
}

@test "inlined functions, C++ members, source lines and a library without symbols are named" {
    echo 'static __attribute__((noinline)) void hidden(unsigned long n) { while (n--) __asm__ volatile(""); }
          void from_library(unsigned long n) { hidden(n); }' >bare.c
    cc -O1 -shared -fPIC -s bare.c -o libbare.so
    run -0 cranebench why --with "$(fixture why_names.cpp) ./libbare.so" "${ONE_RACE[@]}" --out out
    [[ $(stored '.why.rows[:3] | map(.function) | sort | join(" ")') == "(libbare.so) dawdle shop::Till::operator<" ]]
    [[ $output == *"why_names.cpp:"* ]]
    grep -q 'the &lt;b&gt;hot&lt;/b&gt; line' out/report.html
}

@test "no sleep is cut short, and time asleep or in a thread is counted" {
    local code=(--with "$(fixture why_blocking.c)" "${ONE_RACE[@]}")
    run -0 cranebench why "${code[@]}" --impl awake,naps --out out
    [[ $(stored '.why.rows[0].function') == "(waiting)" ]]
    run -0 cranebench why "${code[@]}" --impl awake,naps_seldom
    rm -r out
    run -0 cranebench why "${code[@]}" --impl delegates --out out
    [[ $(stored '.why.rows | map(.function) | index("spin")') != null ]]
    [[ ! -e woken ]]
}

@test "among several races it takes the widest gap, and leaves no files" {
    run -0 cranebench why stacks --impl array,list --variant 9000 --workload single,tall --sizes 3k --profile quick
    [[ $output == *"list is "*"on tall"*"widest gap among 2"* ]]
    [[ -z $(ls) ]]
    skip_if_sanitized
    [[ $(grep -A1 '^Function' <<<"$output" | tail -n 1) == "malloc, free"* ]]
    [[ $output == *"Allocations a move"* ]]
}

@test "among combinations it takes two that differ in one setting" {
    run -0 cranebench why --with "$(steps '{a},{b}')" --vary a=10,100 --vary b=10,100 "${ONE_RACE[@]}" --out out
    [[ $(stored '[.entries[].implementation | scan("[ab]=[0-9]+")] | unique | length') == 3 ]]
}

@test "--counts counts the timed calls alone" {
    skip_if_sanitized
    command -v valgrind || skip "Valgrind is not installed"
    run -0 cranebench why --with "old=$(steps 20,0)" --with "new=$(steps 20,40)" "${ONE_RACE[@]}" --counts --out out
    [[ $output == *"Instructions a call (simulated)"* ]]
    [[ $(stored '.why.sides | .[0].instructions / .[1].instructions * 10 | round') == 30 ]]
    [[ $(stored '.why.sides[1].instructions / (20 * 256) | . >= 3 and . <= 8') == true ]]
}

@test "a wrong answer is reported in place of an explanation" {
    echo '#include "cranebench.h"
          static size_t right(const uint8_t *in, size_t size) { return size; }
          static size_t wrong(const uint8_t *in, size_t size) { return size + (size > 100); }
          RACE(right, wrong);' >wrong.c
    run -1 cranebench why --with wrong.c --workload random --sizes 10,1000
    [[ $output != *Function*Change* ]]
    run -1 repeat_it "$output"
    [[ $output == *"wrong: "* ]]
}

@test "whole programs get their counts and the perf commands" {
    run -0 cranebench why --program true --program 'sleep 0.02' --runs 3
    [[ $output == *"Processor time"*"Peak resident"*"Page faults"*"perf record -o slow.perf sh -c 'sleep 0.02'"* ]]
    run -2 cranebench why --program true --counts
    run -2 cranebench why
}

@test "a failed gate prints a why command that works" {
    run -1 cranebench run --with "old=$(steps 20,20)" --with "new=$(steps 200,20)" --workload random --sizes 256 \
        --baseline old --max-slowdown 10 --out gate
    [[ ${lines[-1]} == "Gate failed"* ]]
    run -0 bash -c "$(sed -n 's/^To see why: //p' <<<"$output") --profile quick"
    [[ $(grep -A1 '^Function' <<<"$output" | tail -n 1) == step_0* ]]
}

@test "that command keeps the failed race's setting and allocator" {
    skip_if_sanitized
    for radii in 3 3,4; do
        run -1 cranebench run hanoi --impl sweep,radix --workload repeats --set radii=$radii --sizes 300 --profile quick \
            --allocator jemalloc,system --baseline radix --max-slowdown 10
        grep -E '^To see why: .* --set radii=[34] --allocator (jemalloc|system)$' <<<"$output"
    done
}
