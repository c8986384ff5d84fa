#!/usr/bin/env bats
# An installed copy must stand alone: wherever it is put, and without the checkout.

bats_require_minimum_version 1.5.0

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    cmake --install "$CRANEBENCH_BUILD" --prefix "$PWD/first place"
    mv "first place" "second place"
    cpack --config "$CRANEBENCH_BUILD/CPackConfig.cmake" -B package
    dpkg-deb --extract package/*.deb unpacked
}

setup() {
    prefixes=("$BATS_FILE_TMPDIR/second place" "$BATS_FILE_TMPDIR/unpacked/usr")
    cd "$BATS_TEST_TMPDIR" || return
}

@test "no installed file refers to the checkout or the build folder" {
    run -1 grep -rlF -e "$(realpath "$BATS_TEST_DIRNAME/../..")/" -e "$CRANEBENCH_BUILD/" "${prefixes[@]}"
}

@test "a quick run works through a link to the packaged program" {
    ln -s "${prefixes[1]}/bin/cranebench" linked
    ./linked run --profile quick
    [[ -s results/latest/report.html ]]
    run -1 grep -E ',(wrong|crashed),' results/latest/summary.csv
    grep -q '^hanoi,.*,jemalloc,ok,' results/latest/summary.csv
}

@test "--with builds the starters and the installed examples" {
    for prefix in "${prefixes[@]}"; do
        cd "$(mktemp -d -p "$BATS_TEST_TMPDIR")"
        cp -r "$prefix/share/cranebench/examples" .
        for problem in stacks forklift hanoi; do
            "$prefix/bin/cranebench" new impl "$problem" "my-$problem"
        done
        "$prefix/bin/cranebench" new problem mine
        "$prefix/bin/cranebench" run --impl none --workload random,puzzle --sizes 50 --profile quick --out run \
            --with "$(echo ./*.c examples/deque.cpp)"
        for name in my-stacks my-forklift my-hanoi mark deque; do
            grep -q ",$name,jemalloc,ok," run/summary.csv
        done
        "$prefix/bin/cranebench" verify hanoi --impl none --cases 20 --with my-hanoi.c
    done
}

@test "an installed copy compiles the same adapters as the checkout, and the package suggests their libraries" {
    libraries() {
        "$1/bin/cranebench" list --json | jq -c '[.. | objects | select(has("library")) | [.name, .library]]'
    }
    expected=$(libraries "$CRANEBENCH_BUILD")
    [[ $expected == *Abseil* ]]
    diff -r "$BATS_FILE_TMPDIR/second place/include" "$BATS_FILE_TMPDIR/unpacked/usr/include"
    [[ $(libraries "${prefixes[1]}") == "$expected" ]]
    run -0 dpkg-deb --field "$BATS_FILE_TMPDIR"/package/*.deb Suggests
    [[ $output == *libabsl-dev* && $output == *"libboost1.81-dev | libboost-dev"* ]]
}

@test "completion for bash is where bash looks for it" {
    for prefix in "${prefixes[@]}"; do
        # shellcheck source=bench/cli/completion.bash
        source "$prefix/share/bash-completion/completions/cranebench"
        COMP_WORDS=(cranebench ver) COMP_CWORD=1
        _cranebench "$prefix/bin/cranebench" ver
        [[ ${COMPREPLY[*]} == verify ]]
    done
}

@test "the package depends on what the program links, preloads and runs" {
    run -0 dpkg-deb --field "$BATS_FILE_TMPDIR"/package/*.deb Depends
    for package in libbenchmark libjemalloc2 gnuplot-nox g++ pkg-config; do
        [[ $output == *"$package"* ]]
    done
    [[ -s ${prefixes[1]}/share/doc/cranebench/copyright && -s ${prefixes[1]}/share/doc/cranebench/docs/your-code.md ]]
}
