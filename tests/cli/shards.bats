#!/usr/bin/env bats
# A run that is split with --shard, and joined with merge.

load common

# Three curves of two races.
PLAN=(hanoi --impl "sweep,radix" --workload "random,zigzag,repeats" --sizes "20,30" --profile quick)
# One curve. The limit is so wide that a busy machine cannot fail it.
GATE=(hanoi --impl "radix,radix" --workload random --sizes 20 --profile quick --baseline radix --max-slowdown 900)

# The manual's line for GNU parallel, with a small plan and two shards on cores that this machine has.
setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    local cores
    cores=$(python3 -c 'import os; cores = os.sched_getaffinity(0); print(min(cores), max(cores))')
    sed -n "/^parallel /{s/--profile full/${PLAN[*]}/; s|/4|/2|; s/:::.*/::: $cores/; p}" "$ROOT/docs/shards.md" | bash -e
}

take_parts() { cp -r "$BATS_FILE_TMPDIR"/part[12] .; }
races() { jq -c 'select(.entries) | [.index, .workload, .size, .input_hash, [.entries[].implementation]]' "$1/results.jsonl"; }

# edit_header RUN FILTER
edit_header() {
    jq -c "if .format then $2 else . end" "$1/results.jsonl" >edited
    mv edited "$1/results.jsonl"
}

@test "shards that GNU parallel ran merge into the races and inputs of an unsharded run" {
    take_parts
    [[ $(races part1 | jq '.[0]' | xargs) == "0 1 4 5" && $(races part2 | jq '.[0]' | xargs) == "2 3" ]]
    run -0 cranebench merge part2 part1 --out whole
    cranebench run "${PLAN[@]}" --out plain
    diff <(races plain) <(races whole)
    diff <(head -1 plain/results.jsonl | jq 'del(.started, .machine, .warnings)') \
        <(head -1 whole/results.jsonl | jq 'del(.started, .machine, .warnings)')
    run -0 cranebench report whole
    run -0 cranebench compare plain whole --max-slowdown 100000 --allow-unsure
    run -2 cranebench compare part1 part1 --max-slowdown 100000
    [[ $output == *"only a shard"* && $output != *"Gate passed"* ]]
}

@test "merge refuses a shard twice, another plan, count or build, and a whole run" {
    take_parts
    run -2 cranebench merge part1 part2 ./part1 --out whole
    [[ $output == *"shard 1/2 is given twice"* ]]
    cranebench run "${PLAN[@]}" --shard 4/4 --out quarter
    run -2 cranebench merge part1 quarter --out whole
    [[ $output == *"different plans"* ]]
    cranebench run "${PLAN[@]}" --shard 5/5 --seed 2 --out fifth
    cranebench run "${PLAN[@]}" --shard 4/5 --out fourth
    run -2 cranebench merge fourth fifth --out whole
    [[ $output == *"different plans"* ]]
    edit_header part2 '.build.hash = "0"'
    run -2 cranebench merge part1 part2 --out whole
    [[ $output == *"different builds"* ]]
    edit_header part1 'del(.shard) | .planned_races = 6'
    run -2 cranebench merge part1 --out whole
    [[ $output == *"not a shard"* && ! -e whole ]]
}

@test "with shards missing or cut short, merge writes what there is, and its commands complete them" {
    take_parts
    rm -r part2
    sed -i '$d' part1/results.jsonl
    run -2 cranebench merge part1 part2 --out some
    [[ $(races some | wc -l) == 3 && -s some/report.html ]]
    sed -n 's/^Shard [12] \(is missing\|was cut short\): //p' <<<"$output" | bash -e
    cp -r some whole
    run -2 cranebench merge part1 part2 --out part1 --replace
    run -0 cranebench merge part1 part2 --out whole --replace
    run -0 cranebench run --resume --out some
    diff <(races whole) <(races some | sort)
}

@test "--shard takes I/N, and --resume no other shard" {
    for bad in 0/2 3/2 2 1/ /2 1/2/3 -1/2 1/1001; do
        run -2 cranebench run "${PLAN[@]}" --shard "$bad"
        [[ $output == *"expected I/N"* ]]
    done
    take_parts
    run -2 cranebench run --resume --shard 2/2 --out part1
    run -0 cranebench run "${PLAN[@]}" --resume --shard 1/2 --out part1
    [[ $output == *"0 races to run"* ]]
}

@test "only merge says that a gate passed, and a shard with nothing to do succeeds" {
    for shard in 1 2; do
        run -0 cranebench run "${GATE[@]}" --shard "$shard/2" --out "part$shard"
        [[ $output == *"verdict comes from"* && $output != *"Gate passed"* ]]
        run -1 grep -r "Gate passed" "part$shard"
    done
    run -2 cranebench merge part2 --out none
    run -0 cranebench merge part1 part2 --out whole
    [[ $output == *"Gate passed"* ]]
}

@test "a wrong answer in one shard fails the whole, which keeps its input" {
    for shard in 1 2; do
        mkdir "machine$shard"
        run -1 env -C "machine$shard" cranebench run hanoi --impl none --program 'p=echo 1 3' \
            --workload random,zigzag --sizes 5 --shard "$shard/2" --out part
    done
    run -1 cranebench merge machine*/part --out whole
    diff <(cat machine*/part/failures/*/input.txt) \
        <(jq -r '.entries[]?.failure.path' whole/results.jsonl | env -C whole xargs cat)
}

@test "different processors become a label, by which runs still match" {
    take_parts
    cranebench merge part1 part2 --out same
    edit_header part1 '.machine.processor = "Alpha"'
    edit_header part2 '.machine.processor = "Beta"'
    run -0 cranebench merge part1 part2 --out mixed
    [[ $(field mixed radix machine | cut -d' ' -f1 | xargs) == "Alpha Alpha Beta Beta Alpha Alpha" ]]
    run -0 cranebench compare same mixed --max-slowdown 100000 --allow-unsure
    [[ $output == *"different processors"* && $output != *"only in the"* ]]
}

@test "a sweep over two processors has a chart for each, and one answer" {
    for shard in 1 2; do
        cranebench run hanoi --impl sweep,radix --workload repeats --set radii=2..5 --sizes 20 --profile quick \
            --shard "$shard/2" --out "part$shard"
        edit_header "part$shard" ".machine.processor = \"Processor$shard\""
    done
    run -0 cranebench merge part1 part2 --out mixed
    [[ $output == *"radii=2 (machine 1)"*"radii=3 (machine 2)"*"radii=4 (machine 1)"* ]]
    run -0 jq -Rrs '[scan("machine [12]|radii=[0-9]")] | unique | join(" ")' mixed/charts/*radii.svg
    [[ $output == "machine 1 radii=2 radii=4" ]]
}

@test "--against merges from checkouts and caches in different places, unless the code differs" {
    export GIT_CONFIG_GLOBAL=/dev/null
    git init -q -b main machine1
    env -C machine1 cranebench new impl hanoi mine
    git -C machine1 add .
    git -C machine1 -c user.name=test -c user.email=test@example.invalid commit -qm first
    echo '/* changed */' >>machine1/mine.c
    cp -r machine1 machine2
    cp -r machine1 machine3
    sed -i 's/>= radii/> radii/' machine3/mine.c
    for machine in 1 2 3; do
        XDG_CACHE_HOME=$PWD/cache$machine env -C "machine$machine" cranebench run hanoi --impl none --with mine.c \
            --against main --workload random --sizes 20 --profile quick --shard "$machine/3" --out part
    done
    run -0 cranebench merge machine[12]/part --out whole
    run -2 cranebench merge machine[13]/part --out other
    [[ $output == *"different builds"* ]]
}
