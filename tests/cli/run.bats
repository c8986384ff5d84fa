#!/usr/bin/env bats
# Races: statuses, limits and what a run leaves.

load common

@test "each misbehaviour gets its status and no time, and the others are measured" {
    run -1 cranebench run --with "$(fixture sum.c)" --with "$(fixture misfits.c)" --sizes 100 --timeout 0.5 --out out
    [[ $output != *chatter$'\n'* ]]
    for pair in wrong:wrong aborts:crashed exits:crashed closes:crashed scribbles:crashed hangs:timeout tires:wrong; do
        [[ $(field out "${pair%:*}" status) == "${pair#*:}" ]]
        [[ -z $(field out "${pair%:*}" time_ns) ]]
    done
    for name in plain chatters; do
        [[ $(field out "$name" status) == ok && -n $(field out "$name" time_ns) ]]
    done
    grep -q 'last words' out/report.md
}

@test "what times out is a finding, and is not tried at the profile's larger sizes" {
    sed '/^SUM/{/hangs/!d}' "$ROOT/tests/cli/fixtures/misfits.c" >hangs.c
    run -0 cranebench run --with "$(fixture sum.c)" --with "hangs.c '-I$ROOT' -w" --profile quick --timeout 0.3 --out out \
        --unchecked
    [[ $(field out hangs status | xargs) == "timeout skipped skipped" ]]
    run -0 cranebench run --with "$(fixture sum.c)" --with "hangs.c '-I$ROOT' -w" --profile quick --timeout 0.3 --out checked
    [[ $(field checked hangs status | xargs) == "timeout timeout timeout" ]]
}

@test "without the reference, one design is unconfirmed and two confirm each other" {
    local problem
    problem=$(fixture sum.c -DSTUCK_REFERENCE)
    run -0 cranebench run --with "$problem" --impl plain,plain --sizes 100 --timeout 0.3 --out one
    [[ $(field one plain status) == unconfirmed && -n $(field one plain time_ns) ]]
    run -0 cranebench run --with "$problem" --with "$(fixture misfits.c)" --impl plain,chatters --sizes 100 --timeout 0.3 --out two
    [[ $(field two plain status) == ok && $(field two chatters status) == ok ]]
}

@test "an entry raced alone is confirmed by one that is not in the race" {
    run -0 cranebench run forklift --impl frontier --workload peel --sizes 100k --out out
    [[ $(field out frontier status) == ok ]]
}

@test "a runaway is out of memory under every allocator" {
    skip_if_sanitized
    run -0 cranebench run --with "$(fixture sum.c)" --with "$(fixture runaways.c)" --sizes 100 --memory 16M \
        --allocator jemalloc,system --out out
    [[ $(field out hoards status | xargs) == "out-of-memory out-of-memory" ]]
    [[ $(field out maps status | xargs) == "out-of-memory out-of-memory" ]]
    [[ $(field out plain status | xargs) == "ok ok" ]]
}

@test "what allocates for ever still times out" {
    run -0 cranebench run --with "$(fixture sum.c)" --with "$(fixture churn.c)" --sizes 100 --timeout 0.3 --out out
    [[ $(field out churns status) == timeout ]]
}

@test "heap figures are exact, and alike under every allocator" {
    skip_if_sanitized
    run -0 cranebench run --with "$(fixture sum.c)" --with "$(fixture known_memory.c)" \
        --with "$(fixture operator_new.cpp)" --sizes 123 --allocator jemalloc,system --out out
    for known in plain:0:0 nodes:900:100 mixed:5262:5 new:4000:1 prepared:0:0; do
        IFS=: read -r name bytes calls <<<"$known"
        [[ $(field out "$name" peak_bytes | uniq) == "$bytes" ]]
        [[ $(field out "$name" allocations | uniq) == "$calls" ]]
    done
    [[ $(field out nodes held_bytes | xargs) == 1600 ]]
    [[ $(field out prepared prepared_bytes | uniq) == 123 ]]
}

@test "an allocator that cannot be loaded is an error, not a fallback" {
    skip_if_sanitized
    mkdir broken
    echo >broken/libjemalloc.so.2
    run -2 env LD_LIBRARY_PATH="$PWD/broken" cranebench run hanoi --sizes 8
    [[ $output == *"cannot run on the allocator jemalloc"* && ! -e results ]]
}

@test "a default run of a whole problem carries a noise race and an allocator race" {
    skip_if_sanitized
    run -0 cranebench run --with "$(fixture sum.c)" --out out
    jq -se 'any(.control) and any([.entries[]?.allocator] | unique | length > 1)' out/results.jsonl
}

@test "--input races the user's files under the names typed" {
    cp "$CASES/stacks/crlf.txt" "my day 5.txt"
    run -0 cranebench run stacks --impl array,list --variant 9000 --input "my day 5.txt" \
        --input "$CASES/stacks/no-moves.txt" --out out
    [[ $(field out list workload | head -1) == "my day 5.txt" || $(field out list workload | tail -1) == "my day 5.txt" ]]
    [[ $(field out list status | xargs) == "ok ok" ]]
    jq -se '.[1:] | all(.repeated)' out/results.jsonl
    run -2 cranebench run stacks --input "$CASES/stacks/stack-zero.txt" --out other
    [[ $output == *"stack-zero.txt:11: "* && ! -e other ]]
    run -2 cranebench run stacks --input "my day 5.txt" --input "my day 5.txt"
    [[ $output == *twice ]]
}

@test "a planner's score is its mean number of moves" {
    run -0 cranebench run hanoi --impl sweep,exact --workload zigzag --sizes 123 --out out
    [[ $(field out sweep score) == 7626* && $(field out exact status) == skipped ]]
}

@test "Google Benchmark's variables change nothing" {
    run -0 env BENCHMARK_FILTER=nothing BENCHMARK_REPETITIONS=3 cranebench run hanoi --impl sweep --workload random --sizes 8 --out out
    [[ $(field out sweep status) == ok ]]
}

@test "a terminal gets a line with the time left, and a log gets no control codes" {
    local command='cranebench run hanoi --impl sweep --workload random --sizes 8,9'
    run -0 env TERM=xterm script --quiet --return --command "$command" /dev/null </dev/null
    [[ $output == *" left  hanoi random 9"* ]]
    run -0 bash -c "$command"
    [[ $output == *"Report: "* && $output != *$'\e'* && $output != *$'\r'* ]]
}

@test "the bar moves during a race" {
    run -0 env TERM=xterm script --quiet --return --command "cranebench time --runs 3 'sleep 0.4'" /dev/null </dev/null
    [[ $output == *"] 0:00, about"*"] 0:01, about"*"sleep 0.4 takes"* ]]
}

@test "a closed standard stream harms no file, and lost output is not success" {
    local command='cranebench run hanoi --impl sweep --workload random --sizes 8'
    run -0 bash -c "$command --out quiet 2>&-"
    run -2 bash -c "$command --out mute <&- >&-"
    for folder in quiet mute; do
        [[ $(jq -s length $folder/results.jsonl) == 2 && $(field $folder sweep status) == ok ]]
    done
}

@test "an answer that outgrows the limit is a runaway at the judge's size, and skipped above it" {
    cranebench new impl hanoi endless
    sed -i 's/return SOLVED/return ANSWER_TOO_LARGE/' endless.c
    for size in 123 124; do cranebench gen hanoi --size $size >$size.txt; done
    run -2 cranebench run --with endless.c --impl none --input 123.txt --input 124.txt --out out
    [[ $(field out endless status | xargs) == "out-of-memory skipped" ]]
}

@test "an exception is a crash, and another thread's memory is counted or left blank" {
    skip_if_sanitized
    run -1 cranebench run --with "$(fixture sum.c)" --with "$(fixture threads.cpp)" --sizes 10 --out out
    [[ $(field out throws status) == crashed && $output == *"no luck"* ]]
    [[ $(field out thread peak_bytes) -ge 1000000 && -z $(field out thread held_bytes) ]]
}
