#!/usr/bin/env bats
# list, gen, solve and check, and how the program treats its command line.
# shellcheck disable=SC2154 # run --separate-stderr sets $stderr

load common

@test "every command has help with an example, in 80 columns" {
    run -0 cranebench --help
    local help=$output
    for command in $(cranebench --complete ''); do
        [[ $help == *$'\n'"  $command "* ]]
        run -0 cranebench "$command" --help
        [[ $output == *"Example:"*"cranebench $command"*"--help"* ]]
        run -1 grep -E '^.{81}' <<<"$output"
    done
    [[ $command == new ]]
    run -0 cranebench --version
    [[ $output == "cranebench "[0-9]* ]]
}

# after_tab TEXT: the line, once an interactive bash has been given TEXT and a Tab.
after_tab() {
    # shellcheck disable=SC2016 # for that shell
    printf '%s\n' 'source "$COMPLETION"' "$1"$'\t\001echo >line.txt ' exit |
        COMPLETION=$ROOT/bench/cli/completion.bash HISTFILE='' INPUTRC=/dev/null bash --norc -i &>/dev/null
    cat line.txt
}

@test "Tab completes commands, options, their values, problems and files" {
    touch stale.txt
    [[ $(after_tab 'cranebench bis') == "cranebench bisect" ]]
    [[ $(after_tab 'cranebench run --sha') == "cranebench run --shard" ]]
    [[ $(after_tab 'cranebench time --sha') == "cranebench time --sha" ]]
    [[ $(after_tab 'cranebench run --profile q') == "cranebench run --profile quick" ]]
    [[ $(after_tab 'cranebench run --profile=f') == "cranebench run --profile=full" ]]
    [[ $(after_tab 'cranebench run --resume fo') == "cranebench run --resume forklift" ]]
    [[ $(after_tab 'cranebench why stacks --impl array,li') == "cranebench why stacks --impl array,list" ]]
    [[ $(after_tab 'cranebench gen stacks --workload ta') == "cranebench gen stacks --workload tall" ]]
    [[ $(after_tab 'cranebench solve stacks st') == "cranebench solve stacks stale.txt" ]]
    [[ $(after_tab 'cranebench run --input st') == "cranebench run --input stale.txt" ]]
    skip_if_sanitized
    [[ $(after_tab 'cranebench loop --allocator mi') == "cranebench loop --allocator mimalloc" ]]
}

@test "options that do not go together, or with the command, are named" {
    run -2 cranebench why stacks --shard 1/2
    [[ $output == *"why does not take --shard, which is for run" ]]
    run -2 cranebench run --with a.c --against main --revisions v1,v2
    [[ $output == *"--against does not go with --revisions" ]]
    run -2 cranebench run --with a.c b.c -Isrc
    [[ $output == *"in quotes"* ]]
    run -2 cranebench time true --set a=1
    [[ $output == *"time does not take --set"* ]]
}

@test "a mistyped name gets the choices" {
    run -2 cranebench slove
    [[ $output == *"choose from list, gen, solve"* ]]
    run -2 cranebench solve stacks --impl lsit
    [[ $output == "cranebench: no implementation 'lsit' for stacks; choose from array, "* ]]
    run -2 cranebench run stacks --workload wid
    [[ $output == *"choose from puzzle, single, tall, wide"* ]]
    run -2 cranebench solve stacks --variant 1
    [[ $output == *"choose from 9000, 9001" ]]
    run -2 cranebench gen forklift --set colour=3
    [[ $output == *"choose from kinds"* ]]
    run -2 cranebench solve stacks --sizes 3
    [[ ! -e results ]]
}

@test "what gen prints, solve answers and check accepts" {
    for problem in stacks forklift hanoi; do
        for workload in $(cranebench list "$problem" --json | jq -r '.problems[0].workloads[].name'); do
            cranebench gen "$problem" --workload "$workload" --size 30k --seed 9 >input.txt
            cranebench solve "$problem" input.txt >answer.txt
            run -0 cranebench check "$problem" input.txt answer.txt
        done
    done
}

@test "the seed and nothing else decides what gen prints" {
    cmp <(cranebench gen hanoi --size 1k --seed 5) <(cranebench gen hanoi --size 1e3 --seed 5)
    run -1 cmp -s <(cranebench gen hanoi --seed 18446744073709551615) <(cranebench gen hanoi --seed 18446744073709551614)
}

@test "check says what is wrong, and reads answers as people save them" {
    run -0 cranebench check stacks "$CASES/stacks/example.txt" - < <(printf '\xEF\xBB\xBFCMZ \r\n\r\nMCD')
    run -1 cranebench check stacks "$CASES/stacks/example.txt" - --variant 9001 <<<CMZ
    [[ $output == "9001: wrong: found CMZ, expected MCD" ]]
    run -0 cranebench check hanoi "$CASES/hanoi/example.txt" - <<<$'4\n1 2\n1 3\n1 3\n2 3'
    [[ $output == "ok: 4 moves" ]]
    run -1 cranebench check hanoi "$CASES/hanoi/example.txt" - <<<$'2\n1 2\n3 1'
    [[ $output == *"move 2"*empty* ]]
    run -2 cranebench check forklift "$CASES/forklift/example-1.txt" - <<<$'11\n12'
    [[ $output == *"<stdin>:2: found '12'"* ]]
}

@test "loop runs on the allocator that is named, and says so if Valgrind prevents that" {
    skip_if_sanitized
    echo '#include "cranebench.h"
          #include <dlfcn.h>
          #include <stdio.h>
          static int tell(const uint8_t *in, size_t size)
          { Dl_info owner; dladdr(dlsym(RTLD_DEFAULT, "memalign"), &owner); return puts(owner.dli_fname); }
          RACE(tell);' >tell.c
    run -0 cranebench loop --with tell.c --solves 1
    [[ $output == *libjemalloc.so* ]]
    run -0 env LD_PRELOAD=libjemalloc.so.2 cranebench loop --with tell.c --solves 1 --allocator system
    [[ $output == *libc.so* ]]
    command -v valgrind || skip "Valgrind is not installed"
    run -2 valgrind --tool=none cranebench loop stacks --impl list --solves 1 --allocator jemalloc
    [[ $output == *"LD_PRELOAD=libjemalloc"* ]]
}

@test "a message never echoes control characters or an endless line" {
    { printf '3\n\e[31m' && head -c 100000 /dev/zero | tr '\0' x; } >$'bad\e.txt'
    run -2 cranebench solve hanoi $'bad\e.txt'
    [[ $output != *$'\e'* && ${#output} -lt 250 && ${#lines[@]} == 1 ]]
}

@test "a folder, a missing file and a file past the limit are refused" {
    run -2 cranebench solve hanoi .
    [[ $output == *"Is a directory" ]]
    run -2 cranebench solve hanoi nowhere.txt
    [[ $output == *"nowhere.txt"*"No such file"* ]]
    truncate --size 5G huge.txt
    run -2 cranebench solve hanoi huge.txt
    [[ $output == *"4 GiB"* ]]
}

capped() {
    bash -c "ulimit -v 262144; $1"
}

@test "endless input and sizes past the limits are refused in little memory" {
    skip_if_sanitized
    for problem in stacks forklift hanoi; do
        run -2 capped "yes 2>&- | cranebench solve $problem"
        [[ $output == *"found 'y'"* ]]
        run -2 capped "cranebench solve $problem /dev/zero"
        [[ $output == *NUL* ]]
        run -2 capped "cranebench gen $problem --size 1e9"
        [[ $output == *limit* ]]
        run -2 capped "cranebench run $problem --sizes 1k,1e9"
        [[ $output == *limit* ]]
    done
    run -2 capped "{ echo 20000000; yes 1 2>&-; } | cranebench solve hanoi"
    [[ $output == *limit* ]]
}

@test "running out of memory is said so" {
    skip_if_sanitized
    run -2 --separate-stderr capped "cranebench gen stacks --size 1e8"
    [[ $stderr == *"out of memory"* && -z $output ]]
    run -2 --separate-stderr capped "cranebench gen hanoi --size 40k | cranebench solve hanoi --impl sweep"
    [[ $stderr == *"out of memory"* && -z $output ]]
    run -2 capped "yes '' 2>&- | cranebench solve stacks"
    [[ $output == *"out of memory"* ]]
}

@test "a full disk or a closed pipe is never success" {
    run -2 bash -c 'cranebench gen hanoi >/dev/full'
    [[ $output == *"No space left"* ]]
    run -2 bash -c 'cranebench gen stacks | cranebench solve stacks >/dev/full'
    run -2 bash -c 'set -o pipefail; cranebench gen stacks --size 100k | head -1'
}

@test "every vector level gives the same answer, and an unknown one is refused" {
    cranebench gen stacks --size 20k >input.txt
    cranebench solve stacks input.txt --impl array >answer.txt
    for level in baseline avx2 avx512; do
        CRANEBENCH_ISA=$level cranebench solve stacks input.txt | cmp answer.txt
    done
    run -2 env CRANEBENCH_ISA=sse cranebench solve stacks input.txt
}
