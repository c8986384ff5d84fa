#!/usr/bin/env bats
# A user's program in any language. `cranebench solve` stands in for one.

load common

@test "a program is raced as a process, beside built-ins that do the same" {
    run -0 cranebench run stacks --impl trace --workload puzzle --runs 3 --out out --program 'both=cranebench solve stacks' \
        --program 'one=cranebench solve stacks {input} --variant {variant}' \
        --program 'part=cranebench solve stacks | sed -n {part}p'
    [[ $(field out both variant) == all && $(field out one variant | xargs) == "9000 9001" ]]
    [[ $(field out trace status | xargs) == "ok ok ok" && $(field out part status | xargs) == "ok ok" ]]
    [[ $(field out both size) == 503 && $(field out both resident_bytes) -gt 100000 ]]
}

@test "a user's C joins a race of processes, whatever it is called" {
    local name="it's 내 것, \$(true)"
    cranebench new impl hanoi mine
    sed "s/\"mine\"/\"$name\"/" mine.c >a,b.c
    run -0 cranebench run hanoi --impl none --with a,b.c --workload random --program 'p=cranebench solve hanoi' --out out
    [[ $(field out "$name" status | uniq) == ok ]]
}

@test "banners, labels and colours are ignored" {
    run -0 cranebench verify stacks --cases 8 \
        --program 'fancy=echo DAY 5; cranebench solve stacks | sed "s/.*/Part: \x1b[1;32m&\x1b[0m (1 ms)/"'
    run -0 cranebench verify forklift --cases 8 --program 'fancy=echo 3 yards; printf "left: "; cranebench solve forklift'
    run -1 cranebench verify stacks --cases 8 --program 'swapped=cranebench solve stacks | tac'
}

@test "--input-as leads a fixed path to the instance and touches no file of the user's" {
    mkdir -p project/day project/inputs
    echo real >project/inputs/05.txt
    echo kept >project/day/log.txt
    printf 'echo changed >log.txt; touch new.txt; cranebench solve forklift ../inputs/05.txt; echo >../inputs/05.txt\n' >project/day/solve.sh
    cd project/day
    run -0 cranebench verify forklift --cases 8 --program 'fixed=sh solve.sh' --input-as ../inputs/05.txt
    [[ $(cat ../inputs/05.txt log.txt | xargs) == "real kept" && ! -e new.txt ]]
    run -2 cranebench verify forklift --program 'fixed=sh solve.sh' --input-as "$PWD/log.txt"
}

@test "a program that ignores its input is told so" {
    cp "$CASES/stacks/example.txt" mine.txt
    run -1 cranebench run stacks --impl none --program 'deaf=cranebench solve stacks mine.txt' --out out
    [[ $output == *"never changes with its input"*"--input FILE"* ]]
    run -0 cranebench run stacks --impl none --program 'deaf=cranebench solve stacks mine.txt' --input mine.txt --out own
}

@test "a failing program's standard error is shown, and a failure outside the judge's domain says so" {
    # shellcheck disable=SC2016 # the program's shell expands it
    local small='small=read rows _ <{input}; [ $rows -le 50 ] || { echo too big >&2; exit 3; }; cranebench solve forklift'
    run -0 cranebench verify forklift --cases 8 --program "$small"
    run -1 cranebench run forklift --impl none --workload random --sizes 2601 --profile quick --program "$small" --out out
    [[ $output == *"too big"*"outside the judge's domain"* && $(field out small status) == crashed ]]
}

@test "a program's input shrinks within the judge's domain" {
    run -1 cranebench verify stacks --variant 9000 --out out --program 'upright=cranebench solve stacks --variant 9001'
    [[ $(grep -c '^move' out/failures/*/input.txt) == [1-3] ]]
    grep -q ' 9 $' out/failures/*/input.txt
}

@test "endless output is cut off" {
    run -1 cranebench run hanoi --impl none --program 'endless=yes' --input "$CASES/hanoi/one-disk.txt" --out out
    [[ $output == *"cut off"* ]]
}

@test "a judge's function without its wrapper is pointed to one" {
    echo 'def solution(storage, requests): return 0' >bare.py
    run -1 cranebench run forklift --impl none --program 'bare=python3 bare.py' --workload random,peel --out out
    [[ $output == *"needs a wrapper"* ]]
}

@test "a program that cannot find its own input file is pointed to --input-as" {
    run -1 cranebench run stacks --impl none --program 'fixed=cranebench solve stacks day5.txt' --out out
    [[ $output == *"add --input-as PATH"* ]]
    run -1 cranebench run stacks --impl none --program 'fails=cat day5.txt; exit 3' --input-as day5.txt --out given
    [[ $output != *"add --input-as PATH"* ]]
}

@test "a placeholder works in quotes too, and the shell's variables are not placeholders" {
    mkdir "it's \$here"
    # shellcheck disable=SC2016 # the program's shell expands them
    run -0 env TMPDIR="$PWD/it's \$here" cranebench verify stacks --cases 2 \
        --program 'double=cranebench solve stacks "{input}"' --program "single=cranebench solve stacks '{input}'" \
        --program 'variables=INPUT={input} part=solve; cranebench ${part} stacks "${INPUT}"'
    [[ $(grep -c ' ok: ' <<<"$output") == 3 ]]
}

@test "programs are verified on a user's problem, though no workload says that it is like the judge's" {
    run -1 cranebench verify --with "$(fixture parity.c)" --cases 4 --out out \
        --program 'right=echo 1000 1001' --program 'even=echo 1000 1000'
    [[ $output == *"right"*"ok: 4 right answers"*"even"*"wrong"*"does not fit"* ]]
}

@test "with --input-as, a program may lie above the current folder" {
    mkdir -p tools days/5
    echo 'cranebench solve hanoi in.txt' >tools/solve.sh
    cd days/5
    run -0 cranebench verify hanoi --cases 2 --program 'above=sh ../../tools/solve.sh' --input-as in.txt
}

@test "a command without a name is its own name, though it has an equals sign" {
    run -0 cranebench verify stacks --variant 9000 --cases 3 --program 'cranebench solve stacks --variant=9000'
    [[ $output == *"cranebench solve stacks --variant=9000 ok"* ]]
}

@test "an answer is read from its place, whatever else is printed" {
    # shellcheck disable=SC2016 # the program's shell expands it
    run -1 cranebench verify stacks --variant 9000 --input "$CASES/stacks/example.txt" \
        --program 'p=echo "trying $(cranebench solve stacks --variant 9000)"; echo "Result: ABC"'
    [[ $output == *"as read from its output:"$'\n    ABC'* ]]
    run -0 cranebench verify forklift --cases 4 --program 'p=cranebench solve forklift; echo "took 35 ms"'
    run -1 cranebench verify hanoi --input "$CASES/hanoi/example.txt" --program 'p=cranebench solve hanoi; echo 3 1'
}

@test "under --input-as, a script finds the input from its own folder and spoils nothing below it" {
    mkdir src data out
    echo real | tee data/input.txt >out/answer.txt
    # shellcheck disable=SC2016 # the program's shell expands it
    echo 'cd "$(dirname "$(realpath "$0")")"; cranebench solve hanoi ../data/input.txt >../out/answer.txt' >src/solve.sh
    run -0 cranebench verify hanoi --cases 3 --program 'p=sh src/solve.sh' --input-as data/input.txt \
        --output-as out/answer.txt
    [[ $(cat data/input.txt out/answer.txt | xargs) == "real real" ]]
}

@test "an answer left in an --output-as file by an earlier run does not count" {
    cranebench solve hanoi "$CASES/hanoi/example.txt" >answer.txt
    run -1 cranebench verify hanoi --input "$CASES/hanoi/example.txt" --program p=true --output-as answer.txt
    [[ $output == *"wrote no --output-as file"* ]]
}

@test "an implementation has the same status beside a program" {
    # shellcheck disable=SC2016 # the program's shell expands it
    run -1 cranebench run --with "$(fixture lists.c)" --with "$(fixture misfits.c)" --sizes 5 --out out \
        --impl scribbles,exits,chatters,p --program 'p=od -An -v -tu1 | xargs | tr " " + | xargs -I{} sh -c "echo \$(({}))"'
    [[ $(field out scribbles reason) == *"wrote to its input"* && $(field out exits status) == crashed ]]
    [[ $(field out chatters status) == ok && $(field out p status) == ok ]]
}

@test "with --ignore-failure, a gate fails when only one side fails" {
    run -1 cranebench time true false --baseline true --ignore-failure --runs 3 --max-slowdown 10000
    [[ $output == *"Gate failed"* ]]
}

@test "a Polygon package's comments count for nothing, and a checker that minds lines must be given" {
    mkdir -p p/tests
    echo 1 | tee p/tests/01 >p/tests/01.a
    refuses() {
        echo "$2" >p/problem.xml
        run -2 cranebench verify --tests p --program a=cat
        [[ $output == *"$1"* ]]
    }
    local one_test='<testset name="tests"><test-count>1</test-count></testset>'
    refuses "add --checker" "$one_test"'<!-- <checker name="std::wcmp.cpp"> --><checker type="testlib">'
    refuses "add --checker" "$one_test"'<checker name="std::lcmp.cpp">'
    refuses "1 of its 2 tests" "<!-- $one_test -->${one_test/1/2}"
    refuses "not as Polygon writes it" "${one_test//\"/\'}"
}
