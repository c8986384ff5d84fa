#!/usr/bin/env bats
# --vary, lists for --set, and RACE_CHECK.
# shellcheck disable=SC2016 # the commands are for another shell
load common

@test "a value stays one word of text, whatever it holds and whatever quotes are round it" {
    value='a "b\, '\''$(touch x)`touch y`; {input} * \z'
    run -0 cranebench time -r 1 --vary "v=$value" \
        'printf "%s\n" {v} "{v}" '\''{v}'\'' "$(printf %s {v})" >words; echo "<{v}>" ${v} | awk "{print}" >/dev/null'
    [[ $(sort -u words) == "${value/\\,/,}" && $(wc -l <words) == 4 && ! -e x && ! -e y ]]
}

@test "several --vary give every combination, as columns, for the commands that hold them" {
    run -0 cranebench time -r 1 --vary a=1..3:2 --vary 'b=x,y z' ': {a} {b}' ': {b}' : --out swept
    [[ $(wc -l <swept/summary.csv) == 8 && $(field swept ': 3 x' a)$(field swept ': 3 x' b) == 3x ]]
    [[ $(field swept ": 'y z'" b) == "y z" && -z $(field swept ": 'y z'" a) && -n $(find swept/charts -name '*time-a*.svg') ]]
}

@test "a bad --vary is refused before anything runs" {
    refuses() {
        run -2 cranebench time --vary "$2" "touch ran {${2%%=*}}" "${@:3}"
        [[ $output == *"$1"* && ! -e ran ]]
    }
    refuses "holds {b}" a=1 --vary b=1
    refuses "own placeholders" input=1,2
    refuses "column" ratio=1,2
    refuses "twice" a=1 --vary a=2
    refuses "10000 combinations" a=1..101 --vary b=1..100 -p ': {b}'
    refuses "NAME=VALUES" a
}

@test "the answer names the best value and its gain over the first" {
    run -0 cranebench time --vary pause=0.2,0,0.1 -r 8 'sleep {pause}'
    [[ $output == *"pause=0 is "*"than pause=0.2"* ]]
}

@test "where the output's size varies, the answer weighs it against time" {
    run -0 cranebench time --vary n=0,1,2 -r 8 'sleep 0.{n}; head -c $(({n} == 1 ? 10 : 1000)) /dev/zero' --out swept
    [[ ${output//$'\n'/ } == *"n=1 has the smallest output: 99% smaller"*"than n=0"*"size: n=0 and n=1."* ]]
    [[ $(cut -d, -f2- swept/summary.csv | grep -c ',1000\b') == 2 ]]
}

@test "a program's value that answers otherwise is marked, and the sweep goes on" {
    run -1 cranebench run --vary n=1..4 --program 'p=echo $(({n} == 1))' -r 3 --out swept
    [[ $(field swept 'p n=1' status) == disputed && $(field swept 'p n=2' status) == ok ]]
}

@test "values that do not compile, crash or are wrong are marked, and each distinct file is compiled once" {
    cat >swept.c <<'END'
#include "cranebench.h"
#if N == 1
#error not this one
#endif
int other(void);
static int first(const char *in, size_t size)
{
    if (N == 3)
        __builtin_trap();
    for (int call = 0; call < N * N * N; call++) /* A close race would take long to settle. */
        other();
    return (size ? *in : 0) + (N == 4);
}
RACE(first);
END
    echo 'int other(void) { return 0; }' >other.c
    printf '#!/bin/sh\necho "$*" >>calls\nexec cc "$@"\n' >counting-cc
    chmod +x counting-cc
    CC=./counting-cc run -1 cranebench run --with 'swept.c other.c -DN={n}' --vary n=1..5 --sizes 8 --workload random --profile quick --out swept
    [[ $(for n in 1 2 3 4 5; do field swept "first n=$n" status; done | xargs) == "failed ok crashed disputed ok" ]]
    [[ $(grep -c -e '-c other.c -o /' calls) == 1 ]]
}

@test "a gate holds each entry against its namesake with the baseline's value" {
    run -1 cranebench time --vary pause=0,0.05 --vary word=a,b ': {word}; sleep {pause}' --baseline pause=0 \
        --max-slowdown 10 --out gated
    grep -q '"implementation":": b; sleep 0.05"[^]]*][^]]*"gated_against":": b; sleep 0"' gated/results.jsonl
}

@test "a list for --set makes a race of each value, on the inputs that the value alone gives" {
    swept=(run stacks --impl "array,list" --variant 9000 --workload single --sizes 100)
    run -0 cranebench "${swept[@]}" --set longest=1..16:x4 --out swept
    [[ $(field swept list longest | xargs) == "1 4 16" && -n $(find swept/charts -name '*longest*.svg') ]]
    run -0 cranebench "${swept[@]}" --set longest=4 --out alone
    hashes() { grep -o '"input_hash":"[^"]*"' "$1/results.jsonl"; }
    [[ $(hashes swept | sort -u | wc -l) == 3 && $(hashes swept | sed -n 2p) == "$(hashes alone)" ]]
    run -2 cranebench gen stacks --set longest=1,2
    run -2 cranebench "${swept[@]}" --set ratio=1,2
    [[ $output == *"a column called ratio"* ]]
}

@test "RACE_CHECK judges outputs that rightly differ, and their size is measured" {
    cat >padded.c <<'END'
#include "cranebench.h"
static size_t plain(const char *in, size_t size, char *out) { memcpy(out, in, size); return size; }
static size_t padded(const char *in, size_t size, char *out)
{
    for (volatile int pass = 0; pass < 50; pass = pass + 1) /* A close race would take long to settle. */
        memset(out + size, 0, 2);
    return plain(in, size, out) + 2;
}
static size_t cut(const char *in, size_t size, char *out) { return plain(in, size, out) / 2; }
RACE(cut, plain, padded);
static bool holds(const char *in, size_t size, const char *out, size_t out_size) { return out_size >= size && !memcmp(in, out, size); }
RACE_CHECK(holds);
END
    cp padded.c padded.cpp
    for file in padded.c padded.cpp; do
        run -1 cranebench run --with $file --sizes 100 --workload text --profile quick --out $file.run
        [[ $(field $file.run cut status) == wrong && $(field $file.run padded status) == ok ]]
        [[ $(field $file.run padded output_bytes) == 102 ]]
    done
}

@test "a macro that no file uses is refused, and a compiler's errors are shown once" {
    printf '#include "cranebench.h"\nstatic size_t size_of(const char *in, size_t size) { return size; }\nRACE(size_of);\n' >plain.c
    touch plain.h
    run -2 cranebench run --with 'plain.* -DUNUSED={n}' --vary n=1,2
    [[ $output == *"every value gives the same code"* ]]
    echo 'int broken = N + missing;' >broken.c
    run -2 cranebench run --with 'broken.c -DN={n}' --vary n=1..3
    [[ $(grep -c 'error:' <<<"$output") == 1 ]]
}
