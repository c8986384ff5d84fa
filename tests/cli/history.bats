#!/usr/bin/env bats
# --against, --revisions and bisect, on small repositories. Changes are tenfold, so a busy machine still sees them.
# shellcheck disable=SC2016 # a subject holds text that a shell would expand
load common

ONE_RACE=(--workload random --sizes 4k --profile quick)

repository() {
    export XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache GIT_CONFIG_GLOBAL=/dev/null
    export GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test@example.invalid
    export GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test@example.invalid
    git init -q -b main .
}

commit() {
    git add -A
    git commit -q --allow-empty -m "$1"
}

# library PASSES [ADDEND]: src/sum.c, whose time follows the passes and whose answer the addend.
library() {
    mkdir -p src
    echo 'unsigned long sum(const unsigned char *in, unsigned long size);' >src/sum.h
    cat >src/sum.c <<END
#include "sum.h"
unsigned long sum(const unsigned char *in, unsigned long size)
{
    volatile unsigned long total;
    for (int pass = 0; pass < $1; pass++) {
        total = ${2:-0};
        for (unsigned long at = 0; at < size; at++)
            total += in[at];
    }
    return total;
}
END
}

benchmark() {
    printf '#include "cranebench.h"\n#include "sum.h"\nRACE(sum);\n' >speed.c
}

# tool TEXT: a Makefile that builds ./tool, which prints the text and then its files. Each build is counted.
tool() {
    printf '#include <stdio.h>\n#include <unistd.h>\nint main(int n, char **a) { puts("%s"); fflush(stdout); if (n > 1) execvp("cat", a); }\n' "$1" >tool.c
    printf 'tool: tool.c\n\tcc tool.c -o tool\n\techo >>%s/builds\n' "$BATS_TEST_TMPDIR" >Makefile
}

builds() {
    wc -l <"$BATS_TEST_TMPDIR/builds"
}

revisions() {
    python3 -c 'import csv, sys
print(*(row["revision"] for row in csv.DictReader(open(sys.argv[1] + "/summary.csv", encoding="utf-8-sig"))))' "$1"
}

fingerprint() {
    find . -type f -printf '%p %s %T@\n' | sort
}

@test "--against races uncommitted and new files against a revision, with the working tree's benchmark" {
    repository
    library 1 && commit first
    benchmark
    library PASSES
    printf 'extern int passes;\n#define PASSES passes\n' >>src/sum.h
    echo 'int passes = 10;' >src/new.c
    run -1 cranebench run --against main --with 'speed.c src/*.c -Isrc' --max-slowdown 100 "${ONE_RACE[@]}" --out ../run
    [[ $output == *"Gate failed"* && $output == *"speed.c comes from the working tree, because it is not in main"* ]]
    [[ $(revisions ../run) == "main working tree" ]]
}

@test "a benchmark that differs between the sides is named, and main... is the merge base" {
    repository
    library 1 && benchmark && commit first
    git checkout -q -b branch
    git checkout -q main && library 1 7 && commit "change the answer"
    git checkout -q branch
    echo >>speed.c
    run -0 cranebench run --against main... --with 'speed.c src/*.c -Isrc' "${ONE_RACE[@]}" --out ../base
    [[ $output == *"speed.c defines the benchmark and differs"* ]]
    run -1 cranebench run --against main --with 'speed.c src/*.c -Isrc' "${ONE_RACE[@]}" --out ../tip
}

@test "each side is built afresh, once, gets the untracked data, and leaves the repository as it was" {
    repository
    tool old && echo data.txt >.gitignore && commit first
    make -s
    tool new && touch tool
    echo words >data.txt
    echo mine >out.txt
    before=$(fingerprint)
    command="./tool data.txt | tee out.txt >>$BATS_TEST_TMPDIR/seen"
    run -0 cranebench time --against HEAD --build make --runs 3 "$command"
    [[ $(sort -u "$BATS_TEST_TMPDIR/seen" | xargs) == "new old words" ]]
    [[ $(builds) == 3 && $(fingerprint) == "$before" ]]
    run -0 cranebench time --against HEAD --build make --runs 3 "$command"
    [[ $(builds) == 3 ]]
    tool newer
    run -0 cranebench time --against HEAD --build make --runs 3 "$command"
    [[ $(builds) == 4 ]]
}

@test "a build that a command has changed is made again, and the cache keeps to its size" {
    repository
    tool old && commit first
    run -0 cranebench time --against HEAD --build make --runs 3 './tool; echo >>tool.c'
    run -0 cranebench time --against HEAD --build make --runs 3 ./tool
    [[ $(builds) == 4 && $(find "$XDG_CACHE_HOME" -name tool | wc -l) == 2 ]]
    CRANEBENCH_CACHE_SIZE=1k run -0 cranebench time --against HEAD --build make --runs 3 ./tool
    [[ $(builds) == 4 && -z $(find "$XDG_CACHE_HOME" -name tool) ]]
}

@test "a command that would reach one binary from both sides is refused" {
    repository
    tool old && printf '#!/bin/sh\nexec %s/tool\n' "$PWD" >wrapper && chmod +x wrapper
    echo ./wrapper >outer.sh && commit first
    make -s && mkdir ../installed && cp tool ../installed/tool
    run -2 cranebench time --against HEAD --build make "$PWD/tool"
    [[ $output == *"is the same for every revision"* ]]
    PATH=$PWD/../installed:$PATH run -2 cranebench time --against HEAD --build make 'tool tool.c'
    [[ $output == *"installed/tool for every revision"* ]]
    run -2 cranebench time --against HEAD ./tool
    [[ $output == *"as in --build make"* ]]
    run -2 cranebench time --against HEAD ./wrapper
    [[ $output == *"wrapper names $PWD/tool"* ]]
    mkdir .venv && ln -s /bin/sh .venv/sh
    run -2 cranebench time --against HEAD '.venv/sh outer.sh'
    [[ $output == *"put its folder in PATH"* && $output != *warning* ]]
    LD_LIBRARY_PATH=$PWD run -2 cranebench time --against HEAD --build make ./tool
    [[ $output == *LD_LIBRARY_PATH*"is the same for every revision"* ]]
    run -2 cranebench time --against HEAD --build make --runs 3 'sh outer.sh'
    [[ $output == *"used nothing that --build made"* ]]
}

@test "an old revision is never given the working tree's code: renamed, generated or through a link" {
    repository
    library 1 && benchmark && echo all.c >.gitignore && ln -s "$PWD/src" link && commit first
    library 1 7
    run -0 cranebench time --against HEAD --runs 1 "grep -h 'total = ' link/sum.c >>$BATS_TEST_TMPDIR/seen"
    [[ $(sort -u "$BATS_TEST_TMPDIR/seen" | xargs) == "total = 0; total = 7;" ]]
    cp src/sum.c all.c
    run -2 cranebench run --against HEAD --with 'speed.c all.c -Isrc'
    [[ $output == *"all.c is built from your code"* ]]
    mv src/sum.c src/total.c
    run -2 cranebench run --against HEAD --with 'speed.c src/total.c -Isrc'
    [[ $output == *"src/total.c is called src/sum.c there"* ]]
}

@test "an editable install of the repository is refused, unless PYTHONPATH goes before it" {
    python3 -m venv --without-pip ../venv
    export VIRTUAL_ENV=$PWD/../venv PATH=$PWD/../venv/bin:$PATH
    repository
    mkdir src && echo 'answer = 1' >src/mine.py && echo 'import mine; print(mine.answer)' >main.py && commit first
    echo "$PWD/src" >"$(echo ../venv/lib/python*/site-packages)/mine.pth"
    echo 'answer = 2' >src/mine.py
    PYTHONPATH=/elsewhere run -2 cranebench time --against HEAD 'python3 main.py' --max-slowdown 900
    [[ $output == *"editable install (mine.pth)"*PYTHONPATH=src* ]]
    run -1 cranebench time --against HEAD 'PYTHONPATH=src python3 main.py' --max-slowdown 900 --runs 3
    [[ $output == *"Gate failed"* ]]
}

@test "a build finds its own revision with git, and takes the values of a --vary" {
    repository
    echo 1 >file && commit first && git tag v1
    echo 2 >file && commit second && git tag -a -m second v2
    echo 3 >file
    before=$(fingerprint)
    run -0 cranebench time --against v1 --vary n=a,b --runs 1 \
        --build 'echo "$(git describe --tags --dirty)/{n}" >version' "cat version >>$BATS_TEST_TMPDIR/seen"
    [[ $(sort -u "$BATS_TEST_TMPDIR/seen" | xargs) == "v1/a v1/b v2-dirty/a v2-dirty/b" ]]
    [[ $(fingerprint) == "$before" ]]
}

@test "a build is made again when a header outside the repository changes, and a growing log does no harm" {
    repository
    tool old && commit first
    echo '#define OLD' >../outside.h
    race=(cranebench time --against HEAD --runs 1 --build "make HEADER=${PWD%/*}/outside.h" ./tool)
    "${race[@]}" >run.log 2>&1
    echo '#define NEWER' >../outside.h
    "${race[@]}" >run.log 2>&1
    [[ $(builds) == 4 ]]
}

@test "a tracked input that differs between the sides is named" {
    repository
    echo 1 >data.txt && commit first
    echo 2 >data.txt
    run -0 cranebench time --against HEAD --runs 1 'wc -l data.txt'
    [[ ${output//$'\n'/ } == *"data.txt differs between the revisions"* ]]
}

@test "commands run in the same relative folder, with each revision's submodules" {
    repository
    git init -q -b main ../inner && echo old >../inner/word && git -C ../inner add word && git -C ../inner commit -qm first
    git -c protocol.file.allow=always submodule -q add ../inner lib/inner && commit first
    echo new >lib/inner/word
    cd lib
    run -0 cranebench time --against HEAD --runs 3 --build 'git submodule update --init && cp inner/word built' \
        "cat built >>$BATS_TEST_TMPDIR/seen"
    [[ $(sort -u "$BATS_TEST_TMPDIR/seen" | xargs) == "new old" ]]
}

@test "an unknown revision, a shallow clone, no repository and a failed build each get a message" {
    GIT_CEILING_DIRECTORIES=$BATS_TEST_TMPDIR run -2 cranebench time --against main true
    [[ $output == *"in a git working tree"* ]]
    repository
    tool old && echo 'this is no C' >tool.c && commit first
    tool new && commit second
    run -2 cranebench time --against mian ./tool
    [[ $output == *"no revision 'mian'" ]]
    run -2 cranebench time --against HEAD~ --build make ./tool
    [[ $output == *"this is no C"* && $output == *"HEAD~ does not build"* ]]
    git clone -q --depth 1 "file://$PWD" ../shallow && cd ../shallow
    run -2 cranebench time --against HEAD~ ./tool
    [[ $output == *"shallow clone"* ]]
    run -0 cranebench time --against HEAD --runs 1 --build 'git log >history' 'cat history'
}

@test "--revisions keeps the order of history, goes on past a broken revision, and keeps a subject as text" {
    repository
    library 1 && commit first && git tag v1.9
    library '1 1' && commit broken && git tag v1.10
    library 10 && commit '<script>`slow`</script> | $(x)' && git tag v1.11
    benchmark
    run -1 cranebench run --revisions 'v1.*' --with 'speed.c src/*.c -Isrc' "${ONE_RACE[@]}" --out ../run
    [[ $output == *'<script>`slow`</script> | $(x)'* ]]
    [[ $(revisions ../run) == "v1.9 v1.10 v1.11" ]]
    run -1 grep -F '<script>`' ../run/report.html
}

@test "bisect finds a slowdown, a changed answer and a span that does not build" {
    repository
    library 1 && commit first && commit same && git tag same
    library 10 && commit "make it slow" && git tag slow
    library 10 7 && commit "add seven" && git tag seven
    library '1 1' && commit broken
    library 1 7 && commit mended
    benchmark
    bisect=(cranebench bisect --with 'speed.c src/*.c -Isrc' --max-slowdown 100 "${ONE_RACE[@]}")
    run -0 "${bisect[@]}" same~..same
    [[ $output == *"No change"* ]]
    run -1 "${bisect[@]}" same~..seven
    [[ $output == *"$(git rev-parse --short slow)"*"make it slow"*slower*"add seven"*answer*"cranebench why"* ]]
    run -0 "${bisect[@]}" seven..main
    [[ $output == *"nothing builds"*faster* ]]
}

@test "bisect takes commands and --input, and finds an answer that only an odd size shows" {
    repository
    library 1 && echo 'wc -c' >count.sh && benchmark && commit first && git tag first
    library 1 '(size == 13)' && commit "miscount thirteen"
    echo 'wc -l' >count.sh && commit "count lines" && commit last
    run -1 cranebench bisect first.. 'sh count.sh' --input speed.c --max-slowdown 900 --profile quick
    [[ $output == *"count lines"*"other answers"* && $output != *thirteen* ]]
    run -1 cranebench bisect first.. --with 'speed.c src/*.c -Isrc' --max-slowdown 900 --workload random --profile quick
    [[ $output == *"miscount thirteen"*"other answers on small inputs"* && $output != *"count lines"* ]]
}
