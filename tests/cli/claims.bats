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
    head -c 3000 /dev/zero | dd of="$adapter" bs=1 seek=64 conv=notrunc status=none
    cranebench list sort | grep -q '^ *qsort'
}
