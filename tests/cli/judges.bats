#!/usr/bin/env bats
# Problems without C, other compilers, and `loop`.
# shellcheck disable=SC2016 # the commands are for other shells

load common

SUM='awk "{ s += \$1 } END { print s }"'
NO_SEVENS='awk "\$1 != 7 { s += \$1 } END { print s + 0 }"'
GENERATOR='awk "BEGIN { srand({seed}); for (i = 0; i < {size}; i++) print int(rand() * 9) + 1 }"'

# add_test INPUT ANSWER N: the numbers up to N, and their sum.
add_test() {
    mkdir -p "$(dirname "$1")" "$(dirname "$2")"
    seq "$3" >"$1"
    echo $(($3 * ($3 + 1) / 2)) >"$2"
}

refuses() {
    run -2 cranebench "${@:2}"
    [[ ${lines[-1]} == "cranebench: "*"$1"* ]]
}

# Runs the command that the last output gave to repeat a failure.
repeat() {
    run -1 bash -c "$(grep -A1 'To repeat it' <<<"$output" | tail -1)"
}

@test "tests give each program's total and slowest test, and name the one that fails" {
    add_test tests/a.in tests/a.out 3
    add_test tests/b.in tests/b.out 8
    run -1 cranebench run --tests tests --program "right=$SUM" --program "wrong=$NO_SEVENS" --out run
    [[ $(field run right status) == ok && $(field run right size) == 2 && $(field run wrong status) == wrong ]]
    [[ $output == *"Slowest test"* && $(field run wrong reason) == "tests/b.in: "*"line 1 has '29' in place of '36' (at byte 1; 3 bytes against 3)" ]]
    repeat
}

@test "every judge's layout is read, however its files were saved" {
    add_test checker/in/a.in checker/out/a.out 1
    mkdir checker/gen && seq 9 >checker/gen/example.in
    add_test polygon/01 polygon/01.a 2
    add_test kattis/data/sample/1.in kattis/data/sample/1.ans 3
    add_test "kattis/data/secret/[a b]/1.in" "kattis/data/secret/[a b]/1.ans" 4
    mkdir saved
    printf '\xEF\xBB\xBF5\r\n6\r\n' >saved/bom.in
    printf '\xEF\xBB\xBF 11 \r\n\r\n' >saved/bom.out
    printf '8\r\n9\r\n' | iconv -t UTF-16 >saved/wide.in
    printf 17 | iconv -t UTF-16 >saved/wide.out
    run -0 cranebench verify --tests checker --tests polygon/ --tests kattis --tests saved \
        --program 'strict=s=0; while read -r n; do s=$((s + n)); done; echo $s'
    [[ $output == *"ok: 6 right answers"* ]]
}

@test "an input is paired with its answer by name" {
    add_test a/in_1.txt a/out_1.txt 1
    add_test b/input/input00.txt b/output/output00.txt 2
    add_test c/Input/3.txt c/Output/3.txt 3
    add_test d/inputs/01 d/outputs/01 4
    add_test e/case.5.in.txt e/case.5.ans.txt 5
    add_test f/in_order.in f/in_order.ans 6
    touch f/{read_input.py,input.txt,in_order.out} a/main.txt
    run -0 cranebench verify --tests . --program "sum=$SUM"
    [[ $output == *"ok: 6 right answers"* ]]
    run -0 cranebench verify --tests b/input/input00.txt --program "sum=$SUM"
    touch a/in_2.txt
    refuses "1 of 2 inputs lack an answer" verify --tests a --program "sum=$SUM"
}

# kattis STATUS SETTINGS ANSWER OUTPUT [OPTION]...: judges that output in a package with those settings.
kattis() {
    mkdir -p p/data/secret/group p/data/valid_output
    echo "$2" >p/problem.yaml
    echo 1 | tee p/data/valid_output/a.in >p/data/secret/group/1.in
    echo "$3" >p/data/secret/group/1.ans
    run "-$1" cranebench verify --tests p --program "a=echo '$4'" "${@:5}"
}

@test "a Kattis package is judged by its own rules" {
    kattis 0 'name: x' Impossible iMPOSSIBLE
    kattis 1 'name: x' 0.5 0.50
    kattis 1 'validator_flags: case_sensitive' Impossible impossible
    kattis 1 'validator_flags: space_change_sensitive' 'a b' 'a  b'
    kattis 0 'validator_flags: "float_tolerance 1e-6" # a comment' '0.333333333 1000000007' '0.3333333 1000000900'
    kattis 1 'validator_flags: float_absolute_tolerance 1e-3' 1000.0 1000.5
    kattis 1 'validator_flags: float_relative_tolerance 1e-3' 0.0001 0.0002
    kattis 2 'validator_flags: float_tolerance' 1 1
    kattis 2 'name: [' 1 1
    [[ $output == *problem.yaml:* ]]
    for setting in 'validation: custom interactive' 'type: [scoring, interactive]'; do
        kattis 2 "$setting" 1 1 --checker true
        [[ $output == *"the problem is interactive"* ]]
    done
    kattis 2 'validation: custom' 1 1
    [[ $output == *"add --checker PATH --checker-protocol kattis" ]]
    echo '[ "$(cat)" = "$4" ] && exit 42; exit 43' >checker.sh
    kattis 0 $'validation: custom\nvalidator_flags: yes' hint yes --checker 'sh checker.sh' --checker-protocol kattis
    kattis 1 $'validation: custom\nvalidator_flags: yes' hint no --checker 'sh checker.sh' --checker-protocol kattis

    echo 'output_validator_args: [float_tolerance, "0.1"]' >p/data/secret/test_group.yaml
    kattis 0 'name: x' 1.0 1.05
    run -0 cranebench verify --tests p/data/secret/group/1.in --program 'a=echo 1.05'
    echo 'output_validator_args: []' >p/data/secret/group/1.yaml
    kattis 1 'name: x' 1.0 1.05
}

@test "a Polygon package gives only its real tests, and all of them" {
    describe() { echo "<testset name=\"tests\"><test-count>$1</test-count></testset>$2" >p/problem.xml; }
    add_test p/tests/01 p/tests/01.a 2
    add_test p/files/tests/checker-tests/01 p/stresses/001 3
    echo 3.0 >p/tests/01.a
    describe 1 '<checker name="std::rcmp4.cpp" type="testlib">'
    run -0 cranebench verify --tests p --program 'a=echo 3.00001'
    [[ $output == *"ok: 1 right answer"* ]]
    describe 1 '<checker name="std::wcmp.cpp" type="testlib">'
    run -1 cranebench verify --tests p --program 'a=echo 3.00001'
    describe 2
    refuses "1 of its 2 tests" verify --tests p --program a=cat
    describe 1 '<checker type="testlib">'
    refuses "add --checker" verify --tests p --program a=cat
    describe 1 '<interactor>'
    refuses interactive verify --tests p --program a=cat
}

@test "part marks are not a pass, and the other programs are still judged" {
    add_test tests/a.in tests/a.out 3
    for marks in 'echo points 0.5 >&2; exit 7' 'echo "partially correct (0)" >&2'; do
        echo "cmp -s \"\$2\" \"\$3\" || { $marks; }" >checker.sh
        run -1 cranebench verify --tests tests --checker 'sh checker.sh' --program 'half=echo 5' --program 'full=echo 6'
        [[ $output == *half*"marks, which are not a pass"*full*"ok: 1 right"* ]]
    done
}

@test "tests that cannot be used are named" {
    mkdir empty
    refuses "cannot read absent" run --tests absent --program a=cat
    refuses "empty holds no input" run --tests empty --program a=cat
    add_test tests/a.in tests/a.out 3
    seq 3 >tests/b.in
    refuses "1 of 2 inputs lack an answer" run --tests tests --program a=cat
    [[ $output == *tests/b.in ]]
    run -0 cranebench verify --tests tests --reference 'echo 6' --program "a=$SUM"
    echo 7 >tests/b.out
    refuses "same input, but their answers differ" run --tests tests --program a=cat
}

@test "--tolerance allows for floating point, and for nothing else" {
    mkdir tests
    echo >tests/a.in
    echo "pi 3.14159 1e9" >tests/a.out
    run -1 cranebench verify --tests tests --program 'a=echo pi 3.1416 1000000001'
    [[ $output == *"add --tolerance 1e-5"* ]]
    run -0 cranebench verify --tests tests --program 'a=echo pi 3.1416 1000000001' --tolerance 1e-5
    for wrong in 'pi 3.15 1e9' 'Pi 3.14159 1e9' 'pi nan 1e9' 'pi 3.14159' 'pi 3.14159 1e9 0' 'pi 3.14159x 1e9'; do
        run -1 cranebench verify --tests tests --program "a=echo $wrong" --tolerance 1e-5
    done
    echo 9007199254740993 >tests/a.out
    run -0 cranebench verify --tests tests --program 'a=echo 9007199254740993.0' --tolerance 1e-5
    for wrong in 9007199254740992 9007199254740994.0; do
        run -1 cranebench verify --tests tests --program "a=echo $wrong" --tolerance 1e-5
    done
}

@test "a checker follows its protocol, and one that fails is no wrong answer" {
    add_test tests/a.in tests/a.out 3
    echo '[ "$(tail -1 "$1")" = 3 ] && [ "$(cat "$2")" -ge "$(cat "$3")" ] || { echo too low >&2; exit 1; }' >testlib.sh
    echo '[ "$(cat)" -ge "$(cat "$2")" ] && exit 42; echo too low >"$3/judgemessage.txt"; exit 43' >kattis.sh
    for protocol in testlib kattis; do
        run -1 cranebench verify --tests tests --checker "sh $protocol.sh" --checker-protocol $protocol \
            --program 'high=echo 9' --program 'low=echo 1'
        [[ $output == *high*"ok: 1 right"*low*"wrong: "*"too low"* ]]
    done
    for checker in 'sh kattis.sh' ./absent 'sh absent.sh' false 'kill -9 $$' 'exit 3 #'; do
        refuses "the checker failed" verify --tests tests --checker "$checker" --program 'a=echo 6'
    done
    refuses "the checker failed" run --tests tests --checker true --checker-protocol kattis --program 'a=echo 6'
}

@test "a generator's failing input is made small, saved and repeated" {
    run -1 cranebench run --generator "$GENERATOR" --reference "cat | $SUM" --program "right=$SUM" \
        --program "wrong=$NO_SEVENS" --sizes 500 --out run
    [[ $(field run right status) == ok ]]
    (($(wc -l <run/failures/*/input.txt) < 10))
    repeat
    run -1 cranebench verify --generator "${GENERATOR/\{size\}/4}" --reference "$SUM" --program "wrong=$NO_SEVENS" --out found
    grep -qx 7 found/failures/*/input.txt
}

@test "without a reference programs must agree, and a generator that repeats itself counts once" {
    run -1 cranebench verify --generator "$GENERATOR" --program "a=$SUM" --program "b=$NO_SEVENS"
    [[ $output == *disputed* ]]
    run -2 cranebench verify --generator 'seq 5' --program "a=$SUM" --program 'b=echo 15' --cases 20
    [[ $output == *"ok: 1 right answer"*"the same input 20 times"* ]]
    run -0 cranebench run --generator 'seq 5 # {seed}' --program "a=$SUM" --out run
    [[ $(field run a status) == unconfirmed ]]
    grep -q '"repeated":true' run/results.jsonl
}

@test "commands without input must print the same, unless --unchecked" {
    printf 'a\0 b' >one
    printf 'a\0  b' >two
    run -0 cranebench run --program 'a=cat one' --program 'b=head -c 9 one' --out same
    [[ $(field same b status) == ok ]]
    run -1 cranebench run --program 'a=cat one' --program 'b=cat two' --out differ
    [[ $(field differ b status) == disputed ]]
    run -0 cranebench run --program 'a=cat one' --program 'b=cat two' --unchecked --out unchecked
    run -0 cranebench run --program a=true --program 'b=sleep 0' --out silent
    [[ $(field unchecked b status) == unconfirmed && $(field silent b status) == unconfirmed ]]
}

@test "huge outputs are compared by their hashes" {
    run -1 cranebench verify --program 'a=head -c 70000000 /dev/zero' --program 'b=head -c 69999999 /dev/zero; echo'
    [[ $output == *disputed* && $output == *70000000-bytes* ]]
}

@test "--input gives programs a folder's or a pattern's files, byte for byte" {
    mkdir files
    printf 'a\r\n\0' >files/one.bin
    printf '\xFF\xFEab' >files/two.bin
    run -0 cranebench verify --input files --program 'a=wc -c' --reference 'echo 4'
    [[ $output == *"2 right answers"* ]]
    run -0 cranebench run --input files/*.bin --program 'a=wc -c' --program 'b=stat -c %s {input}' --out run
    [[ $(field run b status | tr '\n' ' ') == "ok ok " ]]
}

@test "--resume refuses when a test, the generator, the reference or the checker has changed" {
    add_test tests/a.in tests/a.out 3
    echo 'seq 3' >generator.sh
    echo 'echo 6' >reference.sh
    echo true >checker.sh
    cranebench run --tests tests --program 'a=echo 6' --out tests-run
    cranebench run --generator 'sh generator.sh' --reference 'sh reference.sh' --checker 'sh checker.sh' \
        --program 'a=echo 6' --out generator-run
    for change in tests-run:tests/a.{in,out} generator-run:{generator,reference,checker}.sh; do
        cp "${change#*:}" before
        echo >>"${change#*:}"
        refuses "cannot resume" run --resume --out "${change%:*}"
        cp before "${change#*:}"
    done
    cranebench run --resume --out tests-run
    cranebench run --resume --out generator-run
}

@test "options that do not go together, and commands that fail, are named" {
    refuses "--tests needs --program" run --tests .
    refuses "do not go with 'stacks'" run stacks --reference cat --program a=cat
    refuses "--sizes needs {size}" run --generator 'seq 3' --sizes 5 --program a=cat
    refuses "choose from testlib, kattis" run --checker true --checker-protocol other --program a=cat
    refuses 'the generator `false 100` failed' run --generator 'false {size}' --program a=cat
    refuses "it printed nothing" verify --generator true --program a=cat
    refuses "not verified" verify --generator 'echo {seed}' --cases 3 --reference true --program a=true
    refuses "the reference for programs failed" verify --generator 'seq 3' --reference false --program a=cat
}

@test "a --with may choose its compiler, or be only an archive" {
    cranebench new functions lines
    printf '#!/bin/sh\ntouch used\nexec %s "$@"\n' "${CC:-cc}" >mycc
    chmod +x mycc
    "${CC:-cc}" -O2 -fPIC -I"$ROOT" -I"$ROOT/gen" -c lines.c
    ar rc liblines.a lines.o
    run -0 cranebench run --with 'own=lines.c --cc=./mycc' --with 'built=liblines.a' --workload text --sizes 64 --out run
    [[ -e used && $(field run own/by_memchr status) == ok && $(field run built/by_memchr status) == ok ]]
    refuses "no compiler called" run --with 'lines.c --cc=absent'
}

@test "loop solves fresh inputs in its own process, and keeps the code with its lines" {
    cat >seen.c <<'END'
#include "cranebench.h"
#include <stdio.h>
#include <unistd.h>
static uint64_t seen(const uint8_t *in, size_t size)
{
    uint64_t word = 0;
    for (size_t i = 0; i < size; i++)
        word = word << 8 | in[i];
    return (uint64_t)printf("%d %llx\n", (int)getpid(), (unsigned long long)word);
}
static uint64_t other(const uint8_t *in, size_t size) { return in[size - 1]; }
RACE(other, seen);
END
    cranebench loop --with seen.c --impl seen --size 8 --solves 50 >printed &
    wait $!
    [[ $(cut -d' ' -f1 printed | sort -u) == "$!" && $(sort -u printed | wc -l) == 50 ]]
    grep -q debug_line results/*-loop/code.so
    refuses "choose from other, seen" loop --with seen.c
    run -0 cranebench loop stacks --impl list --solves 3
    [[ $output == "list solved 3 inputs of stacks"* ]]
}
