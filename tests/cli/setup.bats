#!/usr/bin/env bats
# scripts/setup and scripts/install-libraries on make-believe machines, and the Makefile's way to the program.
# Nothing is really installed.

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
    for name in c++ cmake gnuplot pkg-config; do
        fake "$name" true
    done
    mkdir -p "$root"/usr/{include/{benchmark,Random123},lib/aarch64-linux-gnu}
    touch "$root"/usr/include/{benchmark/benchmark.h,Random123/philox.h,jansson.h,popt.h,yaml.h,xxhash.h} \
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
    [[ $output == "Missing packages: g++ cmake gnuplot-nox pkg-config "* ]]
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

# adapter NAME PACKAGE: its library's header is NAME.h, which the make-believe apt-get puts there for libNAME-dev.
adapter() {
    printf '/* An adapter.\n *\n * header: %s.h\n * package: %s\n */\n' "$1" "$2" >"$root/$1.c"
}

# simulate PACKAGE PLAN: what apt-get says that it would do. It knows no other package.
simulate() {
    echo "$2" >"$root/$1.plan"
}

install_libraries() {
    fake apt-get "for last; do :; done
        [ \"\$1\" != --simulate ] || exec cat \"$root/\$last.plan\"
        echo \"apt-get \$*\" >>'$calls'
        for word; do case \$word in lib*-dev) word=\${word#lib}; touch \"$root/\${word%%[0-9-]*}.h\" ;; esac; done"
    PATH="$root/bin:$PATH" CPATH=$root SETUP_ROOT=$root NO_INSTALL=${no_install:-} \
        "$top/scripts/install-libraries" "$root"/*.c </dev/null
}

@test "install-libraries installs the missing libraries, and then has nothing to do" {
    adapter maple libmaple-dev
    adapter oak liboak-dev
    echo '/* Uses the standard library. */' >"$root/standard.c"
    touch "$root/oak.h"
    simulate libmaple-dev 'Inst libmaple-dev (1.0 Debian:12 [amd64])'
    no_install=1 run -2 install_libraries
    [[ $output == *"--no-remove libmaple-dev" && ! -e $calls ]]
    run -0 install_libraries
    [[ $output == *"Every library is installed." ]]
    grep -q 'install .*--no-remove libmaple-dev$' "$calls"
    rm "$calls"
    run -0 install_libraries
    [[ $output == "Every library is installed." && ! -e $calls ]]
}

@test "install-libraries updates what a package needs, and leaves out one that would remove another or does not exist" {
    for name in ash elm maple oak; do
        adapter "$name" "lib$name-dev"
    done
    simulate libelm-dev $'Remv precious [1.74]\nInst libelm-dev (1.81 Debian:12 [amd64])'
    simulate libmaple-dev 'Inst libmaple-dev (1.0 Debian:12 [amd64])'
    simulate liboak-dev $'Inst liboak1 [1.0] (1.1 Debian:12 [amd64])\nInst liboak-dev (1.1 Debian:12 [amd64])'
    run -0 install_libraries
    [[ $output == *"libelm-dev, which would remove precious."* ]]
    [[ $output == *$'races:\n  ash.h\n  elm.h' ]]
    grep -q 'install .*--no-remove libmaple-dev liboak-dev$' "$calls"
}

@test "install-libraries names a library that apt cannot have, and does not run apt for it" {
    adapter yew conda-forge::yew
    run -0 install_libraries
    [[ $output == *$'races:\n  yew.h' && ! -e $calls ]]
}

@test "install-libraries takes the first alternative that is safe" {
    adapter elm 'libelm2-dev | libelm-dev'
    simulate libelm-dev 'Inst libelm-dev (1 Debian:12 [amd64])'
    simulate libelm2-dev 'Inst libelm2-dev (2 Debian:12 [amd64])'
    run -0 install_libraries
    grep -q 'install .*--no-remove libelm2-dev$' "$calls"
    rm "$calls" "$root/elm.h"
    simulate libelm2-dev 'Remv libelm1-dev [1]'
    run -0 install_libraries
    grep -q 'install .*--no-remove libelm-dev$' "$calls"
}

@test "a compiler or a library that is too old is named before anything is compiled" {
    cd "$BATS_TEST_TMPDIR"
    printf 'Name: Jansson\nDescription: JSON\nVersion: 2.9\n' >jansson.pc
    run -1 env PKG_CONFIG_PATH="$PWD" cmake -DCRANEBENCH_HARNESS=ON -DCMAKE_C_COMPILER=/old/cc -DCMAKE_C_COMPILER_ID=GNU \
        -DCMAKE_C_COMPILER_VERSION=10.2.1 -P "$top/scripts/cmake/versions.cmake"
    [[ $output == *"/old/cc: GCC 10.2.1 is too old"*"needs 11 or newer"*"Jansson 2.9 is too old"*"needs 2.13"* ]]
    [[ $(grep -c 'too old' <<<"$output") == 2 ]]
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
