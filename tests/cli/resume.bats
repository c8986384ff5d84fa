#!/usr/bin/env bats
# However a run ends, nothing is lost and nothing is left running.

load common

PLAN=(hanoi --impl "sweep,radix" --workload "random,zigzag" --sizes "200,300,400,500")

has_races() { [[ -f out/results.jsonl ]] && (($(wc -l <out/results.jsonl) > $1)); }
scratch_is_empty() { [[ -z $(ls "$TMPDIR") ]]; }
is_gone() { ! grep -qs '^State:.[^Z]' "/proc/$1/status"; }

start_run() {
    cranebench run "${PLAN[@]}" --out out > >(cat >log.txt) 2>&1 3>&- &
    eventually has_races 1
}

finishes_on_resume() {
    cp out/results.jsonl before.jsonl
    run -0 cranebench run --resume --out out
    cmp --bytes "$(wc -c <before.jsonl)" before.jsonl out/results.jsonl
    [[ $(field out radix status | grep -c ok) == 8 ]]
}

@test "Ctrl-C reports what was measured and exits 130, and --resume runs the rest" {
    start_run
    kill -INT $!
    local status=0
    wait $! || status=$?
    [[ $status == 130 && -s out/report.html ]]
    eventually grep -q 'interrupted.*--resume' log.txt
    scratch_is_empty
    finishes_on_resume
}

@test "after kill -9 and a torn line, the run can be reported and resumed" {
    start_run
    kill -KILL $!
    wait $! || true
    eventually scratch_is_empty
    printf '{"index":9,"kind":"in-pro' >>out/results.jsonl
    run -0 cranebench report out
    finishes_on_resume
}

@test "when the file cannot grow, the run stops with what it has" {
    start_run
    prlimit --pid $! --fsize=$(($(wc -c <out/results.jsonl) + 100))
    local status=0
    wait $! || status=$?
    [[ $status == 2 ]]
    eventually grep -q 'File too large.*--resume' log.txt
    run -0 cranebench report out
    finishes_on_resume
}

@test "--resume refuses another plan or build" {
    cranebench new impl hanoi mine
    local plan=(hanoi --impl none --with mine.c --workload random --out out)
    cranebench run "${plan[@]}" --sizes 1k
    run -0 cranebench run "${plan[@]}" --sizes 1000 --resume
    run -2 cranebench run "${plan[@]}" --sizes 1k --seed 2 --resume
    [[ $output == *"different plan"* ]]
    sed -i 's/>= radii/> radii/' mine.c
    run -2 cranebench run --resume --out out
    [[ $output == *"different build"* ]]
}

@test "two runs cannot share a folder, and none overwrites a file" {
    start_run
    run -2 cranebench run "${PLAN[@]}" --out out
    run -2 cranebench run --resume --out out
    kill -INT $!
    wait $! || true
    mkdir notes
    echo mine >notes/report.md
    run -2 cranebench run "${PLAN[@]}" --out notes
    [[ $(cat notes/*) == mine ]]
    run -2 cranebench run "${PLAN[@]}" --out notes/report.md/below
    [[ $output == *"Not a directory"* ]]
}

@test "kill -9 leaves no program, no child of one and no file" {
    cranebench run hanoi --impl none --out out >log.txt 2>&1 3>&- \
        --program 'stuck=mktemp; setsid sleep 100 & echo $! $$ >pids.new; mv pids.new pids; sleep 100' &
    eventually test -s pids
    kill -KILL $!
    read -r child program <pids
    eventually is_gone "$child"
    eventually is_gone "$program"
    eventually scratch_is_empty
}

@test "the time limit ends a program's children too" {
    run -2 cranebench run hanoi --impl none --workload random --timeout 0.3 --out out --program 'stuck=setsid sleep 100 & echo $! >pid; wait'
    [[ $(field out stuck status) == timeout ]]
    is_gone "$(cat pid)"
}

interrupt_ends() { is_gone "$1" || { kill -INT "$1" && false; }; }

@test "Ctrl-C ends a run that is waiting for its input" {
    mkfifo input
    cranebench run hanoi --input input >log.txt 2>&1 3>&- &
    eventually compgen -G "$TMPDIR/*"
    eventually interrupt_ends $!
    scratch_is_empty
}

@test "a resumed run stays in its folder when results/latest moves" {
    cranebench run hanoi --impl none --sizes 5 --workload random --program 'p=ln -sfn other results/latest; cranebench solve hanoi'
    local folder=(results/2*)
    sed -i '2,$d' "${folder[0]}/results.jsonl"
    rm "${folder[0]}/summary.csv"
    ln -sfn "${folder[0]#results/}" results/latest
    run -0 cranebench run --resume
    [[ $(field "${folder[0]}" p status) == ok ]]
}

@test "--resume refuses to run a program in another folder" {
    echo 'cranebench solve hanoi' >solve.sh
    cranebench run hanoi --impl none --sizes 5 --workload random --program 'p=sh solve.sh' --out out
    sed -i '2,$d' out/results.jsonl
    run -2 bash -c 'cd out && cranebench run --resume --out .'
    [[ $output == *"another folder"* ]]
    run -0 cranebench run --resume --out out
}

@test "--resume refuses when a file in a program's command has changed" {
    echo 'cranebench solve hanoi' >solve.sh
    cranebench run hanoi --impl none --sizes 5 --workload random --program 'p=sh solve.sh' --out out
    echo '# another version' >>solve.sh
    run -2 cranebench run --resume --out out
    [[ $output == *"a file in its command has changed"* ]]
}

@test "time spent suspended is charged to nobody" {
    cranebench run hanoi --impl none --sizes 5 --workload random --timeout 2 --out out >log.txt 2>&1 3>&- \
        --program 'p=touch started; cranebench solve hanoi' &
    eventually test -e started
    local began=$SECONDS
    kill -STOP $!
    sleep 3
    kill -CONT $!
    wait $!
    [[ $(field out p status) == ok ]]
    [[ $(jq ".seconds // empty | . < $((SECONDS - began)) - 1" out/results.jsonl) == true ]]
}

@test "a shard's failure can be repeated, and after merging without the shard" {
    run -1 cranebench run hanoi --impl none --program 'bad=echo 0' --workload zigzag --sizes 5 --shard 1/1 --out part
    run -1 repeat_it "$output"
    run -1 cranebench merge part --out "all of it"
    rm -r part
    run -1 bash -c "$(jq -r '.entries[]?.failure.command' "all of it/results.jsonl")"
    [[ $output == *"bad "*"wrong: "* ]]
}
