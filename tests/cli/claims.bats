#!/usr/bin/env bats
# What `ok` and exit status 0 may claim, and what is said when they may not.
# shellcheck disable=SC2016 # the commands are for other shells

load common

# functions CODE: writes race.c.
functions() {
    printf '#include "cranebench.h"\n#include <unistd.h>\n#define ARGUMENTS const uint8_t *in, size_t size\n%s\n' "$1" >race.c
}

@test "code that is held only against itself is unconfirmed" {
    functions 'static size_t one(ARGUMENTS) { return size; } RACE(one);'
    run -2 cranebench verify --with race.c --cases 9
    run -0 cranebench run --with race.c --workload text --sizes 8 --out lone
    [[ $(field lone one status) == unconfirmed ]]
    run -2 cranebench verify --generator 'echo {seed}' --reference cat --program a=cat --cases 3
    run -0 cranebench verify --generator 'echo {seed}' --reference cat --program a=cat --program 'b=tee' --cases 3
}

@test "a first function that fails on odd inputs is blamed, and the others still race" {
    functions 'static size_t one(ARGUMENTS) { if (size == 3) _exit(1); return size; }
        static size_t two(ARGUMENTS) { return size; }
        RACE(one, two);'
    run -1 cranebench run --with race.c --workload text --sizes 8 --out run
    [[ $(field run one status) == crashed && -n $(field run two time_ns) ]]
}

@test "the first value of a sweep is no more trusted than the others" {
    functions 'static size_t one(ARGUMENTS) { return size + (N == 1); } RACE(one);'
    local sweep=(run --with 'race.c -DN={n}' --workload text --sizes 8 --profile quick)
    run -1 cranebench "${sweep[@]}" --vary n=1..3 --out three
    [[ $(for n in 1 2 3; do field three "one n=$n" status; done | xargs) == "disputed ok ok" ]]
    run -1 cranebench "${sweep[@]}" --vary n=1,2 --out two
    [[ $(field two 'one n=2' status) == disputed && $(field two 'one n=1' reason) == *"differs from that of one n=2"* ]]
}

@test "values of a sweep that agree are still held against a first function that is not raced" {
    functions 'static size_t plain(ARGUMENTS) { return size; }
        static size_t quick(ARGUMENTS) { return size + (N > 0); }
        RACE(plain, quick);'
    run -1 cranebench run --with 'race.c -DN={n}' --vary n=1,2 --impl quick --workload text --sizes 8 --out run
    [[ $(field run 'quick n=2' status) == wrong && $(field run 'quick n=2' reason) == *"from that of plain"* ]]
}

@test "a value's own RACE_CHECK judges it, even if another value gave the same output" {
    functions 'static size_t one(ARGUMENTS, uint8_t *out) { *out = 1; return 1; } RACE(one);
        static bool holds(ARGUMENTS, const uint8_t *out, size_t out_size) { return *out == N; } RACE_CHECK(holds);'
    run -1 cranebench run --with 'race.c -DN={n}' --vary n=1,2 --workload text --sizes 8 --profile quick --out run
    [[ $(field run 'one n=1' status) == ok && $(field run 'one n=2' status) == wrong ]]
}

@test "a difference in rounding names the tolerance that covers it, at any alignment" {
    functions 'static double one(ARGUMENTS) { return size / 3.0; }
        static double two(ARGUMENTS) { return size / 3.0 + (uintptr_t)in % 2 * 1e-12 + 2e-7; }
        RACE(one, two);'
    run -1 cranebench run --with race.c --workload text --sizes 8
    [[ $output == *--tolerance* ]]
    run -0 cranebench run --with race.c --workload text --sizes 8 --tolerance 1e-6
}

@test "a function's output room is in no memory figure" {
    skip_if_sanitized
    functions 'static size_t one(ARGUMENTS, uint8_t *out) { memset(out, *in, 8 * size); return size; } RACE(one);'
    head -c 1M /dev/zero >input
    run -0 cranebench run --with race.c --input input --profile quick --out run
    [[ $(field run one peak_bytes) == 0 && $(field run one prepared_bytes) == 0 ]]
    (($(field run one off_heap_bytes) < 100000))
}

@test "a slow first call or run is named, though it only slept" {
    skip_if_sanitized
    functions 'static size_t one(ARGUMENTS) { return size; }
        static size_t two(ARGUMENTS) { static bool ready; if (!ready) usleep(8000); ready = true; return size; }
        RACE(one, two);'
    run -0 cranebench run --with race.c --workload text --sizes 8 --profile quick --out run
    grep -q 'Its first call in a process took' run/results.jsonl
    run -0 cranebench run --program 'build=test -e made || { sleep 1; : >made; }' --runs 3 --out built
    grep -q 'Its first run took.*--prepare' built/results.jsonl
}

@test "a call that has a process to itself is warmed up on inputs of its own form" {
    cat >forms.c <<'END'
#include "gen/workload.h"
#include <stdio.h>
#include <unistd.h>
struct instance { uint32_t form, value; };
static bool make(struct buffer *out, uint32_t form, uint32_t value) { return buffer_append(out, &(struct instance){form, value}, 8); }
static bool numbers(const struct recipe *recipe, struct random *random, struct buffer *out) { return make(out, 'n', random_word(random)); }
static bool words(const struct recipe *recipe, struct random *random, struct buffer *out) { return make(out, 'w', random_word(random)); }
static bool one_word(const struct recipe *recipe, struct random *random, struct buffer *out) { return make(out, 'w', 0); }
static const char *describe(const struct instance *instance) { return instance->form == 'w' ? "words" : "numbers"; }
static enum outcome plain(const struct task *task, struct buffer *answer) { return answer_number(answer, task->instance->value); }
/* It learns the one word, and notes the form of every other input. */
static enum outcome learner(const struct task *task, struct buffer *answer)
{
    static bool has_learnt;
    FILE *const seen = task->instance->value != 0 ? fopen(SEEN, "a") : NULL;
    if (seen)
        fputc(task->instance->form, seen), fclose(seen);
    else if (!has_learnt)
        has_learnt = usleep(2000) == 0;
    return plain(task, answer);
}
PROBLEM(.name = "forms", .reference = plain, .describe = describe);
WORKLOAD(.problem = "forms", .name = "numbers", .generate = numbers);
WORKLOAD(.problem = "forms", .name = "words", .generate = words);
WORKLOAD(.problem = "forms", .name = "one-word", .generate = one_word);
IMPLEMENTATION(.problem = "forms", .name = "learner", .solve = learner);
END
    run -0 cranebench run --with "forms.c '-DSEEN=\"$PWD/seen\"'" --workload one-word --sizes 8 --profile quick --unchecked --out run
    [[ $(tr -s nw <seen) == w ]]
}

@test "a run that timed nothing exits 2" {
    run -2 cranebench run --program 'a=sleep 9' --timeout 0.1
    [[ ${lines[-1]} == *"nothing was timed"*--timeout ]]
}

@test "no gate passes on work that is left running, or that the shell could not start" {
    gate=(--baseline old --max-slowdown 10)
    run -2 cranebench run --program 'old=echo hi' --program 'new=sleep 9 & echo hi' "${gate[@]}"
    [[ $output == *'leaves `sleep` running'* ]]
    run -0 cranebench time true 'sleep 9 &' --runs 3
    [[ $output == *'It leaves `sleep` running'* ]]
    run -1 cranebench run --program 'old=seq 9 | cat >a' --program 'new=nosuch 9 | cat >b' "${gate[@]}"
    [[ $output == *"nosuch: "*"not found"* ]]
}

@test "an unconfirmed command's standard error is shown" {
    run -0 cranebench run --program 'a=cat absent | sort' --runs 3 --out run
    grep -q 'standard error ends with.*absent' run/results.jsonl
    run -2 cranebench verify --program 'a=cat absent | sort'
    [[ $output == *"standard error ends with"*absent* ]]
}

@test "compare notices that an output has changed, unless it always does" {
    echo >file
    for side in 'old:echo 1 2' 'spaced:echo "1   2"' 'new:echo 1 3'; do
        cranebench run --input file --program "a=${side#*:} {input}" --runs 3 --out "${side%:*}"
        cranebench run --program 'a=echo $$' --runs 3 --out "${side%:*}-varying"
    done
    run -2 cranebench compare old new
    [[ $output == *"answers have changed"* ]]
    for pair in old:spaced old-varying:new-varying; do
        run cranebench compare "${pair%:*}" "${pair#*:}"
        [[ $output == *Gate* && $output != *"answers have changed"* ]]
    done
}

@test "binary outputs are described, not printed" {
    run -1 cranebench verify --program 'a=head -c 9000 /dev/zero' --program 'b=head -c 5000 /dev/zero; echo'
    [[ $output == *"byte 5001 is the first that differs (5001 bytes against 9000)"*--unchecked* && $output != *'\x00'* ]]
}

@test "a file past the limit of RACE is refused unread" {
    functions 'static size_t one(ARGUMENTS) { return size; } RACE(one);'
    truncate -s 1025M huge
    run -2 cranebench run --with race.c --input huge
    [[ $output == *"longer than the limit of 1 GiB" ]]
}

@test "--replace takes the place of a run, and of nothing else" {
    run -1 cranebench run --program 'a=echo 1' --program 'b=echo 2' --out run --replace
    echo mine >run/notes.txt
    run -0 cranebench run --program 'c=echo 1' --runs 3 --out run --replace
    [[ -z $(field run a status) && -n $(field run c status) && -e run/notes.txt && ! -e run/failures ]]
    run -2 cranebench run --program c=true --with absent.c --out run --replace
    run -2 flock run/results.jsonl cranebench run --program c=true --out run --replace
    [[ -e run/results.jsonl ]]
    for file in results.jsonl report.md; do
        mkdir "$file" && echo mine >"$file/$file"
        run -2 cranebench run --program c=true --out "$file" --replace
        [[ $(<"$file/$file") == mine ]]
    done
    run -2 cranebench run --program c=true --replace
}

@test "a damaged adapter is built again" {
    export XDG_CACHE_HOME=$PWD/cache
    export CC=$PWD/cc CXX=$PWD/cc
    # Only one adapter is allowed to compile, which keeps this quick.
    printf '#!/bin/sh\ncase "$*" in */libraries/qsort.c*) ;; */libraries/*) exit 1 ;; esac\nexec cc "$@"\n' >cc
    chmod +x cc
    cranebench list sort | grep -q '^ *qsort'
    adapter=$(echo cache/cranebench/*.so)
    [[ -f $adapter ]]
    head -c 3000 /dev/zero | dd of="$adapter" bs=1 seek=64 conv=notrunc status=none
    cp "$adapter" damaged
    cranebench list sort | grep -q '^ *qsort'
    run -1 cmp "$adapter" damaged
}
