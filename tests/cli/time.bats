#!/usr/bin/env bats
# `cranebench time` and the hooks round a command.
# shellcheck disable=SC2016 # the commands are for another shell
load common

@test "time needs no names, takes assignments as they are, and leaves no file" {
    run -0 cranebench time 'A=1 printenv A' 'echo 1' 'echo 1'
    [[ $output == *"A=1 printenv A"* && $output == *"echo 1#2"* && $output == *"The outputs agree."* ]]
    [[ -z $(find . "$TMPDIR" -mindepth 1) ]]
}

@test "outputs that differ are timed and mentioned, and fail only a gate" {
    run -0 cranebench time 'echo a' 'echo b' -r 3 --out plain
    [[ $output == *differ* && $output != *agree* && -n $(field plain 'echo b' time_ns) ]]
    run -1 cranebench time 'echo a' 'echo b' -n old -n new --baseline old --max-slowdown 10000
    [[ $output == *"Gate failed"* ]]
}

@test "a failing command gives its status and the end of its standard error" {
    run -1 cranebench time 'seq 20 >&2; exit 3' true -r 1
    [[ $output == *"status 3"*--ignore-failure* && $output == *$'    19\n    20'* && $output != *crashed* ]]
    run -0 cranebench time 'grep absent /dev/null' -i -r 1
    run -1 cranebench time no-such-command -i
    run -1 cranebench time 'kill -SEGV $$' -i
}

@test "a shared setup runs once, and prepare runs before every run" {
    run -0 cranebench time -s 'echo S >>log' -p 'echo p >>log' -c 'echo C >>log' -w 2 -r 3 'echo a >>log' 'echo b >>log'
    [[ $(tr -d '\n' <log) =~ ^S(p[ab]){12}C$ && $(grep -c a log) == 6 ]]
}

@test "setups that differ alternate in blocks, each with its own cleanup" {
    run -0 cranebench time --vary n=1,2 -s 'echo S{n} >>log' -c 'echo C{n} >>log' -r 12 'echo r{n} >>log'
    [[ $(tr -d '\n' <log) =~ ^(S1(r1)+C1|S2(r2)+C2){4,8}$ && $(grep -c r1 log) == 13 ]]
}

@test "a hook is given once, or once for each command" {
    run -0 cranebench run --program 'cat f' --program 'echo 2' -p 'echo 2 >f' -p 'echo 3 >f' -r 3 --out hooked
    run -2 cranebench time a b c -p true -p true
    [[ $output == *"once for each command"* ]]
    run -2 cranebench run stacks --prepare true
}

@test "a failed hook marks its command, and the others go on" {
    run -1 cranebench time --vary n=1,2 -s 'test {n} = 1' true -r 1 --out hooked
    [[ $(field hooked 'true n=2' reason) == *--setup*"status 1"* && -n $(field hooked 'true n=1' time_ns) ]]
}

@test "what a setup starts lives as long as the runs, and no longer" {
    run -0 cranebench time -s 'sleep 600 & echo $! >pid' 'kill -0 $(cat pid)' -r 3
    run ! kill -0 "$(<pid)"
}

@test "an interrupted run is cleaned up" {
    cranebench time -c 'touch cleaned' 'touch began; sleep 600' 3>&- &
    eventually test -e began
    kill -TERM $!
    wait $! || true
    [[ -e cleaned ]]
}
