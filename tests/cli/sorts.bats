#!/usr/bin/env bats
# sort, priority-queue, sorted-search and sequence, as a user meets them.
load common

@test "their starters work as they are written" {
    for problem in sort priority-queue sorted-search sequence; do
        cranebench new impl "$problem" "my-$problem"
        run -0 cranebench verify --with "my-$problem.c" --cases 60
        [[ $output == "$problem"*"my-$problem"*"ok: "* ]]
    done
}

@test "solve answers a list or a script, and check accepts the answer" {
    while read -r problem file expected; do
        cranebench solve "$problem" "$CASES/sort/$file" >answer.txt
        [[ $(paste -sd, answer.txt) == "$expected" ]]
        cranebench check "$problem" "$CASES/sort/$file" answer.txt
        echo 1 >answer.txt
        run -1 cranebench check "$problem" "$CASES/sort/$file" answer.txt
    done <<'CASES'
sort integers.txt -4,7,30
sort words.txt apple,apple pie,pear
sort records.txt 1,2,2
priority-queue integers.txt 32
priority-queue queue-script.txt 49
sorted-search search-script.txt 4
sequence sequence-script.txt 1328
CASES
}

@test "the system's sort is a right program" {
    run -0 cranebench verify sort --workload random,edges --cases 10 --program 'system=sort -n'
    [[ $output == *system*"ok: "* ]]
}
