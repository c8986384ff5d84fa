#!/usr/bin/env bats
# Variables, compilers, names and folders that must not change a result unnoticed.
load common

@test "no allocator's variable reaches a worker" {
    cat >spy.c <<'END'
#include <stdlib.h>
__attribute__((constructor)) static void look(void)
{
    if (getenv("MALLOC_PERTURB_") || getenv("MIMALLOC_VERBOSE") || getenv("GLIBC_TUNABLES"))
        abort();
}
END
    run -0 env MALLOC_PERTURB_=7 MIMALLOC_VERBOSE=1 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 \
        cranebench run --with "$(fixture sum.c spy.c)" --sizes 10
}

@test "each entry records the compiler that built it" {
    skip_if_sanitized
    command -v clang && command -v gcc || skip "it needs both compilers"
    run -0 env CC=clang cranebench run --with "one=$(fixture sum.c)" --with "two=$(fixture sum.c --cc=gcc)" \
        --sizes 10 --out out
    [[ $(jq -r '.problems[]?.implementations[].compiler | split(" ")[0]' out/results.jsonl | xargs) == "Clang GCC" ]]
}

@test "POSIXLY_CORRECT and odd letters in names change nothing" {
    local folder='a!b#c:d+e, f'
    mkdir "$folder"
    cranebench new impl hanoi mine
    mv mine.c "$folder/!#:+.c"
    cp "$CASES/hanoi/example.txt" "$folder/!#:+.txt"
    run -0 env POSIXLY_CORRECT=1 TMPDIR="$PWD/$folder" cranebench run hanoi --with "$folder/!#:+.c" --impl sweep \
        --input "$folder/!#:+.txt" --out "$folder/out"
    [[ $(field "$folder/out" mine status) == ok && -s $folder/out/report.html ]]
}

@test "a scratch folder that is mounted noexec is named as the cause" {
    # shellcheck disable=SC2016 # the inner shell expands it
    local mounted='mount -t tmpfs -o noexec none "$TMPDIR" && "$@"'
    unshare --map-root-user --mount sh -c "$mounted" sh true || skip "it needs a mount namespace"
    run -2 unshare --map-root-user --mount sh -c "$mounted" sh cranebench run --with "$(fixture sum.c)"
    [[ $output == *"mounted noexec"*TMPDIR* ]]
}
