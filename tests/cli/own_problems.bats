#!/usr/bin/env bats
# A user's own problem, whose functions may crash or never return.
load common

setup_file() { prebuild lists habits; }

# Between them, a race of a wrong program on a workload and one on a file call every function.
race_with() {
    printf abcdef >input.txt
    local inputs=(--sizes 6)
    [[ $1 != *=read ]] || inputs=(--input input.txt)
    env "$1" cranebench run --with lists.o --impl constant --program 'constant=echo 5' "${inputs[@]}" "${@:2}"
}

@test "a function that crashes or stalls is named" {
    for function in generate read write read_answer; do
        run -2 race_with "ABORT_IN=$function"
        [[ $output == *"in \`$function\`: signal 6"* ]]
    done
    run -2 race_with STALL_IN=write --timeout 1
    [[ $output == *"in \`write\`: no answer within 1 s"* ]]
    run -2 race_with ABORT_IN=reference
    [[ $output == *"the reference for sum failed"* ]]
}

@test "a failure is reported and stored though the functions that explain it break" {
    for function in shrink write_answer size_of; do
        run -1 race_with "ABORT_IN=$function" --out "$function"
        [[ $(field "$function" constant status) == wrong && -s $function/failures/sum-constant/input.txt ]]
        [[ $function == size_of || $output == *"in \`$function\`"* ]]
    done
}

@test "Ctrl-C ends a function that never returns, and keeps the failure found before it" {
    printf abcdef >list.txt
    for function in generate reference solve shrink; do
        rm -f stalled
        inputs=(--sizes 50)
        [[ $function != shrink ]] || inputs=(--input list.txt)
        STALL_IN=$function cranebench run --with lists.o --with habits.o --impl plain,narrow "${inputs[@]}" \
            --timeout 100 --out "$function" >log.txt 2>&1 3>&- &
        eventually test -e stalled
        kill -INT $!
        local status=0
        wait $! || status=$?
        [[ $status == 130 && -z $(ls "$TMPDIR") ]]
    done
    [[ $(field shrink narrow status) == wrong ]]
}

@test "gen, solve and check survive them too, and check does not call the answer wrong" {
    printf abcdef >input.txt
    run -2 env ABORT_IN=generate cranebench gen sum --with lists.o
    [[ $output == *"in \`generate\`"* ]]
    run -1 env STALL_IN=solve cranebench solve sum input.txt --with lists.o --timeout 1
    [[ $output == *"no answer within 1 s"* ]]
    run -2 env ABORT_IN=reference cranebench check sum input.txt - --with lists.o <<<597
    run -0 cranebench check sum input.txt - --with lists.o <<<597
}

@test "a raw problem gets a file's bytes as they are" {
    printf '\xFF\xFE\0\r\n' >bytes.bin
    run -0 cranebench solve sum bytes.bin --with "$(fixture lists.c -DRAW=true)"
    [[ $output == $((255 + 254 + 13 + 10)) ]]
}

@test "a user's problem may have a built-in's name" {
    run -0 cranebench run sort --with "$(fixture lists.c "'-DPROBLEM_NAME=\"sort\"'")" --sizes 10 --out out
    [[ $(jq -r '.entries[]?.implementation' out/results.jsonl) == plain ]]
}

@test "sides whose instances or variants differ are not raced" {
    run -2 cranebench run --with old=lists.o --with "new=$(fixture lists.c -DLETTERS=25)" --sizes 100 \
        --baseline old --max-slowdown 10000
    [[ $output == *"'old' and 'new' both define sum, but make different instances"* ]]
    run -2 cranebench run --with old=lists.o --with "new=$(fixture lists.c "'-DRAW=false,.variants={\"a\",\"b\"}'")"
    [[ $output == *"different variants"* ]]
}

@test "a failure that needs earlier calls shows the answer given, and a command that repeats it" {
    run -1 cranebench verify --with lists.o --with habits.o --impl accumulates --cases 20
    [[ $output == *"depends on earlier calls"* ]]
    [[ $output =~ Expected:[[:space:]]+([0-9]+)[[:space:]]+Actual:[[:space:]]+([0-9]+) ]]
    ((BASH_REMATCH[2] > BASH_REMATCH[1]))
    run -1 repeat_it "$output"
}

@test "a run stores each failure's input, answers and command" {
    run -1 env FIXED_LIST=zzzzzzzz cranebench run --with lists.o --with habits.o --impl narrow --sizes 8 --out out
    [[ $(jq -r '.entries[]?.failure | .input, .expected, .actual' out/results.jsonl | xargs) == "zzz 366 110" ]]
    run -1 bash -c "$(jq -r '.entries[]?.failure.command' out/results.jsonl)"
}

@test "what nothing can decide is disputed: it fails a gate and verify" {
    local code=(--with lists.o --with habits.o --impl "plain,narrow" --sizes 3 --timeout 0.3)
    run -1 env STALL_IN=reference cranebench run "${code[@]}" --baseline plain --max-slowdown 10000 --out out
    [[ $output == *"Gate failed"* && $(field out plain status) == disputed ]]
    run -1 env STALL_IN=reference cranebench verify "${code[@]}" --cases 1
    [[ $output == *"plain"*"disputed: "* ]]
}

@test "verify does not pass what it could not confirm" {
    run -2 env STALL_IN=reference cranebench verify --with lists.o --cases 3 --timeout 0.3
    [[ $output == *"neither the reference nor"*"plain is not verified"* ]]
    run -2 cranebench verify --with lists.o --with habits.o --impl choosy --cases 3
    [[ $output == *"not today"*"choosy is not verified"* ]]
    run -1 env STALL_IN=solve cranebench verify --with lists.o --sizes 5k --timeout 0.3
    [[ $output == *"timeout"* ]]
}

@test "verify counts an input once, and says what it rests on" {
    run -0 env FIXED_LIST=abc cranebench verify --with lists.o
    [[ $output == *"ok: 1 right answer"* ]]
    run -0 env STALL_IN=reference cranebench verify --with lists.o --with habits.o --impl plain,consumes \
        --sizes 40 --cases 3 --timeout 0.5
    [[ $output == *"ok: 3 right answers (3 by agreement, without the reference), up to size 40"* ]]
}
