#!/usr/bin/env bats
# One table of mistakes, run through every way in. Their code is in tests/mistakes/every-way.
# shellcheck disable=SC2016 # the commands are for other shells

load common

# The status that each must get; "-" where a way in cannot show the mistake. Races are at size 64 alone, so most of
# these are found only by the check before them.
TABLE='
mistake           RACE     RACE-verify  problem  problem-verify  generator  tests    checker  command  gbench
right             ok       ok           ok       ok              ok         ok       ok       ok       unconfirmed
keeps_a_table     ok       ok           ok       ok              -          -        -        -        -
changes_a_byte    wrong    wrong        wrong    wrong           wrong      wrong    wrong    wrong    -
forgets_the_tail  wrong    wrong        wrong    wrong           wrong      wrong    wrong    wrong    -
misses_size_0     wrong    wrong        -        -               -          wrong    wrong    -        -
does_nothing      wrong    wrong        wrong    wrong           wrong      wrong    wrong    wrong    skipped
crashes           crashed  crashed      crashed  crashed         crashed    crashed  crashed  crashed  crashed
exits             crashed  crashed      crashed  crashed         wrong      wrong    wrong    wrong    skipped
reads_past_end    crashed  crashed      -        -               -          -        -        -        -
needs_alignment   wrong    wrong        -        -               -          -        -        -        -
needs_clear_room  wrong    wrong        -        -               -          -        -        -        -
writes_past_room  crashed  crashed      -        -               -          -        -        -        -
claims_too_much   wrong    wrong        -        -               -          -        -        -        -
leaks             -        wrong        -        wrong           -          -        -        -        -
leaves_work       -        -            -        -               skipped    -        -        skipped  -
'
CODE=$ROOT/tests/mistakes/every-way

setup_file() {
    export PROGRAM=$BATS_FILE_TMPDIR/program
    cc "$CODE/program.c" -o "$PROGRAM"
}

# column WAY: "mistake status" for each row that applies to it.
column() {
    awk -v way="$1" '$1 == "mistake" { while ($++at != way) {} next } NF && $at != "-" { print $1, $at }' <<<"$TABLE"
}

# expect WAY STATUS COMMAND...: runs cranebench with the column's mistakes as its entries, and holds it to the table.
expect() {
    local name expected found entries=()
    while read -r name expected; do
        case $1 in
        RACE* | problem*) entries+=(--impl "$name") ;;
        gbench) entries+=(--gbench "$name=JOB=$name ./benchmark") ;;
        *) entries+=(--program "$name='$PROGRAM' $name") ;;
        esac
    done < <(column "$1")
    run "-$2" cranebench "${@:3}" "${entries[@]}" --out run
    while read -r name expected; do
        if [[ $3 == verify ]]; then
            found=$(awk -v name="$name" '$2 == name && sub(/:$/, "", $3) { print $3 }' <<<"$output")
        else
            found=$(field run "$name" status | sort -u)
        fi
        [[ $found == "$expected" ]] || { echo "$name is '$found', not $expected" && return 1; }
    done < <(column "$1")
}

add_tests() {
    mkdir tests
    for input in '' abcd abcdefg; do
        printf %s "$input" >"tests/x$input.in"
        "$PROGRAM" plain <"tests/x$input.in" >"tests/x$input.out"
    done
}

@test "functions, in a run" {
    expect RACE 1 run --with "'$CODE/functions.c'" --workload text --sizes 64 --profile quick
    [[ $(field run reads_past_end reason) == *"past the end of its input"* ]]
    [[ $(field run writes_past_room reason) == *"past the end of its output's room"* ]]
    [[ $(field run needs_alignment reason) == *"bytes past a 64-byte boundary"* ]]
    [[ $(field run forgets_the_tail reason) == *"(0 bytes against 1)" ]]
}

@test "functions, in verify" {
    expect RACE-verify 1 verify --with "'$CODE/functions.c'" --workload text --cases 600
    [[ $output == *"leaks memory: 100 bytes"* ]]
}

@test "a problem of one's own, in a run" {
    expect problem 1 run --with "'$CODE/problem.c'" --sizes 64 --profile quick
}

@test "a problem of one's own, in verify" {
    expect problem-verify 1 verify --with "'$CODE/problem.c'" --cases 100
}

@test "programs on a generator's inputs" {
    expect generator 1 run --generator 'yes {seed} | head -c {size}' --reference "'$PROGRAM' plain" --sizes 64 --runs 3
}

@test "programs on a judge's tests" {
    add_tests
    expect tests 1 run --tests tests --runs 3
}

@test "programs before a checker" {
    add_tests
    expect checker 1 verify --tests tests --checker 'sh -c "cmp -s \$1 \$2"'
}

@test "commands on a file" {
    printf abcdefg >file
    expect command 1 run --input file --reference "'$PROGRAM' plain" --runs 3
    [[ $(field run leaves_work reason) == 'it leaves `program` running'* ]]
}

@test "Google Benchmark programs" {
    c++ -O2 "$CODE/benchmark.cpp" -lbenchmark -pthread -o benchmark
    expect gbench 1 run --filter letters --runs 3
    [[ $(field run does_nothing reason) == *"optimised away"* ]]
}
