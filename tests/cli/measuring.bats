#!/usr/bin/env bats
# What a solve is given, and what is counted of it.
load common

setup_file() { prebuild lists habits; }

race() { cranebench run --with lists.o --with habits.o --impl "$@"; }

@test "static data, the stack and mappings count as memory, beside the heap" {
    skip_if_sanitized
    run -0 race plain,in_statics,on_stack,in_mapping,in_pages --sizes 100 --out out
    for known in plain:0 in_statics:1 on_stack:16 in_mapping:1; do
        local name=${known%:*}
        (($(field out "$name" off_heap_bytes) >> 20 == ${known#*:}))
        [[ $(field out "$name" peak_bytes) == 0 ]]
    done
    [[ $(field out in_pages peak_bytes) == 1000 && $(field out in_pages allocations) == 1 ]]
}

@test "the stack is as large as the memory limit, and its overflow is named" {
    skip_if_sanitized
    run -1 race on_stack,bottomless --sizes 1 --memory 32M --out out
    [[ $(field out on_stack status) == ok && $(field out bottomless reason) == "stack overflow"* ]]
    run -0 cranebench verify hanoi --cases 1 --memory 32M --program 'p=ulimit -s >stack; cranebench solve hanoi'
    [[ $(cat stack) == 32768 ]]
}

@test "a thread on one core is noted" {
    run -0 race plain,threaded --sizes 100 --out one
    [[ $(field one threaded note) == *--cores* && -z $(field one plain note) ]]
    run -2 race threaded --cores 100000
    (($(nproc) > 1)) || skip "it needs two cores"
    run -0 race threaded --sizes 100 --cores 2 --out two
    [[ -z $(field two threaded note) ]]
}

@test "a program gets the cores that were asked for" {
    (($(nproc) > 1)) || skip "it needs two cores"
    for cores in 1 2; do
        run -0 cranebench run hanoi --impl none --input "$CASES/hanoi/example.txt" --cores $cores \
            --program "p=nproc >>cores-$cores; cranebench solve hanoi"
        [[ $(sort -u cores-$cores) == "$cores" ]]
    done
}

@test "code that remembers its answers gains nothing by it, and each solve is prepared afresh" {
    run -0 race remembers,consumes --sizes 50 --out workload
    printf abcdef >input.txt
    run -0 race remembers,consumes --input input.txt --out file
    for run in workload file; do
        [[ $(field $run consumes status) == ok ]]
        jq -se '.[1].entries[0].time_ns | min >= 1e6' $run/results.jsonl
    done
}

@test "a round pays for the new pages that a long-running program would" {
    skip_if_sanitized
    run -0 cranebench run sequence --impl array --workload append-wide --sizes 200k --profile quick --out out
    jq -se '.[1].entries[0].page_faults | min > 0' out/results.jsonl
}

@test "each process has the code at an address of its own" {
    cat >placed.c <<'END'
#include "cranebench.h"
#include <stdio.h>
__attribute__((constructor)) static void note(void)
{
    FILE *const file = fopen("addresses", "a");
    fprintf(file, "%p\n", (void *)note);
    fclose(file);
}
static size_t first(const uint8_t *in, size_t size) { return size; }
static size_t second(const uint8_t *in, size_t size) { return size; }
RACE(first, second);
END
    run -0 cranebench run --with placed.c --workload random --sizes 100,200,300,400 --out out
    (($(wc -l <addresses) >= 20 && 4 * $(sort -u addresses | wc -l) > 3 * $(wc -l <addresses)))
}

@test "a score is the same for one seed, whoever else is in the race" {
    cranebench run hanoi --impl sweep --workload random --sizes 50 --out alone
    cranebench run hanoi --impl radix,sweep --workload random --sizes 50 --out together
    cranebench run hanoi --impl sweep --workload random --sizes 50 --seed 2 --out other
    [[ $(field alone sweep score) == "$(field together sweep score)" ]]
    [[ $(field alone sweep score) != "$(field other sweep score)" ]]
}

@test "a simple command is started without a shell, and has its processor time and slowest input" {
    # shellcheck disable=SC2016 # the program's shell expands it
    echo 'cat /proc/$PPID/comm >"$NOTE"; exec cranebench solve hanoi' >solve.sh
    run -0 cranebench run hanoi --impl none --workload random --program 'p=NOTE=parent sh solve.sh' --out out
    [[ $(cat parent) == keeper && -n $(field out p cpu_ns) && $(field out p slowest_input) == "input "* ]]
}

@test "a workload of fixed data is not warmed up on itself" {
    run -0 env FIXED_LIST=abcdef cranebench run --with lists.o --with habits.o --impl remembers --sizes 5k --out out
    jq -se '.[1] | .repeated and (.entries[0].time_ns | min >= 1e6)' out/results.jsonl
}

@test "code that takes the sampler's signal away is refused, and gets no table" {
    cat >deaf.c <<'END'
#include "cranebench.h"
#include <signal.h>
static size_t ignores(const uint8_t *in, size_t size) { signal(SIGPROF, SIG_IGN); return size; }
static size_t blocks(const uint8_t *in, size_t size)
{
    sigset_t all;
    sigfillset(&all);
    return size + (size_t)sigprocmask(SIG_BLOCK, &all, NULL);
}
RACE(ignores, blocks);
END
    for name in ignores blocks; do
        run -2 cranebench why --with deaf.c --impl $name --workload random --sizes 100 --profile quick
        [[ $output == *"$name failed while it was sampled"*SIGPROF* ]]
    done
}
