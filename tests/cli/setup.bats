#!/usr/bin/env bats
# scripts/setup on make-believe machines, and the Makefile's way to the program. Nothing is really installed.

bats_require_minimum_version 1.5.0

setup() {
    top=$(realpath "$BATS_TEST_DIRNAME/../..")
    root="$BATS_TEST_TMPDIR/a machine"
    calls=$BATS_TEST_TMPDIR/calls
    mkdir -p "$root"/{bin,etc}
    ln -s "$(command -v bash)" "$(command -v env)" "$root/bin/"
    fake uname 'echo Linux'
    fake id 'echo 0'
    fake apt-get "echo \"apt-get \$*\" >>'$calls'"
    fake apt-cache true
    echo 'ID=debian' >"$root/etc/os-release"
}

fake() {
    printf '#!/bin/sh\n%s\n' "$2" >"$root/bin/$1"
    chmod +x "$root/bin/$1"
}

become_user_with_sudo() {
    fake id 'echo 1000'
    fake sudo "echo \"sudo \$1\" >>'$calls'; [ \"\$1\" = env ] || shift; exec \"\$@\""
}

provide_the_build() {
    local name
    for name in c++ cmake gnuplot; do
        fake "$name" true
    done
    mkdir -p "$root"/usr/{include/{benchmark,Random123},lib/aarch64-linux-gnu}
    touch "$root"/usr/include/{benchmark/benchmark.h,Random123/philox.h,jansson.h,popt.h,xxhash.h} \
        "$root/usr/lib/aarch64-linux-gnu/libjemalloc.so.2"
}

set_up() {
    env -i PATH="$root/bin" SETUP_ROOT="$root" NO_INSTALL="${no_install:-}" "$top/scripts/setup" "$@" </dev/null
}

set_up_on_a_terminal() {
    script -qec "env -i PATH='$root/bin' SETUP_ROOT='$root' '$top/scripts/setup'" /dev/null <<<"$1"
}

@test "root is told what is missing, and gets it without sudo" {
    run -0 set_up
    [[ $output == "Missing packages: g++ cmake gnuplot-nox "* ]]
    run cat "$calls"
    [[ ${lines[0]} == "apt-get "*" update" ]]
    [[ ${lines[1]} == "apt-get "*" install "*" libjemalloc2 libmimalloc-dev" ]]
    [[ $output != *bats* && $output != *clang* ]]
}

@test "a machine that has everything needs no apt and no root, whatever its distribution" {
    provide_the_build
    fake id 'echo 1000'
    for id in debian fedora nixos; do
        echo "ID=$id" >"$root/etc/os-release"
        run -0 set_up
        [[ -z $output && ! -e $calls ]]
    done
}

@test "the tests add their own packages and no heavy tool" {
    provide_the_build
    run -0 set_up test
    [[ ${lines[0]} == "Missing packages: libcmocka-dev bats jq python3 "* ]]
    run ! grep -E 'g\+\+|clang|chromium|shellcheck' "$calls"
}

@test "a release without mimalloc gets the rest" {
    fake apt-cache false
    run -0 set_up
    grep -q 'install .*libjemalloc2$' "$calls"
}

@test "without a terminal, sudo never waits for a password" {
    become_user_with_sudo
    printf 'ID=linuxmint\nID_LIKE="ubuntu"\n' >"$root/etc/os-release"
    run -0 set_up
    [[ $(grep -c '^sudo --non-interactive$' "$calls") == 2 ]]
    grep -q 'install .*cmake' "$calls"
}

@test "on a terminal it asks before sudo" {
    become_user_with_sudo
    run -2 set_up_on_a_terminal n
    [[ $output == *"Nothing was installed"* && ! -e $calls ]]
    run -0 set_up_on_a_terminal y
    grep -q 'install .*cmake' "$calls"
}

@test "without sudo it gives the command for root" {
    fake id 'echo 1000'
    run -2 set_up
    [[ $output == *"As root"*"  apt-get update && apt-get install "* && ! -e $calls ]]
}

@test "NO_INSTALL=1 gives the command and runs nothing" {
    become_user_with_sudo
    no_install=1 run -2 set_up
    [[ $output == *"sudo apt-get install --no-install-recommends g++ cmake"* && ! -e $calls ]]
}

@test "another distribution gets its own command, or else Debian's names" {
    printf 'ID="rocky"\nID_LIKE="rhel centos fedora"\n' >"$root/etc/os-release"
    run -2 set_up
    [[ $output == *"dnf install gcc-c++ cmake"* ]]
    echo 'ID=arch' >"$root/etc/os-release"
    run -2 set_up
    [[ $output == *"from source"*Random123*"pacman -S --needed gcc cmake"* ]]
    rm "$root/etc/os-release"
    run -2 set_up
    [[ $output == *"Debian's names"* && ! -e $calls ]]
}

@test "another operating system is sent to a container or WSL" {
    fake uname 'echo Darwin'
    run -2 set_up
    [[ $output == *Darwin*container*WSL* ]]
}

@test "a failed installation stops the build" {
    fake apt-get 'exit 100'
    run -2 set_up
    [[ $output == *"could not be installed"* ]]
}

@test "make bench passes PROFILE and ARGS on as typed" {
    cd "$BATS_TEST_TMPDIR"
    mkdir build
    printf '#!/bin/sh\nprintf "[%%s]" "$@"\n' >build/cranebench
    chmod +x build/cranebench
    # shellcheck disable=SC2016 # the dollar must arrive unexpanded
    run -0 env -u MAKEFLAGS -u MAKELEVEL make -f "$top/Makefile" --assume-old=build bench PROFILE=quick \
        ARGS='stacks --program '\''p=echo $(date) $x'\'
    # shellcheck disable=SC2016
    [[ $output == '[run][--profile][quick][stacks][--program][p=echo $(date) $x]' ]]
}

@test "a build folder survives another generator, other flags and a move" {
    unset CC CXX CFLAGS CXXFLAGS LDFLAGS
    cd "$BATS_TEST_TMPDIR"
    mkdir -p "old place/scripts"
    cp "$top/scripts/build" "old place/scripts/"
    printf '%s\n' 'cmake_minimum_required(VERSION 3.18)' 'project(probe C)' 'add_executable(probe probe.c)' \
        >"old place/CMakeLists.txt"
    printf '#ifndef STATUS\n#define STATUS 0\n#endif\nint main(void) { return STATUS; }\n' >"old place/probe.c"
    cmake -S "old place" -B "old place/build" -G "Unix Makefiles"
    CMAKE_GENERATOR=Ninja "old place/scripts/build" build
    run -0 "old place/build/probe"

    unset CMAKE_GENERATOR
    export CFLAGS=-DSTATUS=7
    "old place/scripts/build" build
    run -7 "old place/build/probe"
    mv "old place" "new place"
    echo 'not C' >>"new place/probe.c"
    run -2 "new place/scripts/build" build
    [[ $output == *"new place/probe.c:5"*error* ]]
}
