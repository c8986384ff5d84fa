# Each test runs in an empty folder of its own, with the built program on PATH and a temporary folder to itself.
# shellcheck disable=SC2034 # the test files use these
bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
CASES=$ROOT/tests/cases
PATH=${CRANEBENCH_BUILD:-$ROOT/build}/bin:$PATH

setup() {
    mkdir "$BATS_TEST_TMPDIR/work" "$BATS_TEST_TMPDIR/temp"
    export TMPDIR=$BATS_TEST_TMPDIR/temp
    cd "$BATS_TEST_TMPDIR/work" || return
    for object in "$BATS_FILE_TMPDIR"/*.o; do
        [[ ! -e $object ]] || ln -s "$object" .
    done
}

skip_if_sanitized() {
    if [[ ${CRANEBENCH_SANITIZED:-0} == 1 ]]; then
        skip "a sanitizer build has its own allocator and needs its address space"
    fi
}

# field RUN IMPLEMENTATION COLUMN: that column of summary.csv, a line for each of the implementation's rows.
field() {
    python3 -c 'import csv, sys
for row in csv.DictReader(open(sys.argv[1] + "/summary.csv", encoding="utf-8-sig")):
    if row["implementation"] == sys.argv[2]:
        print(row[sys.argv[3]])' "$@"
}

# fixture NAME [FLAG]...: the value of a --with for that file in fixtures/.
fixture() {
    local file=$1
    shift
    printf '"%s" "-I%s" %s' "$ROOT/tests/cli/fixtures/$file" "$ROOT" "$*"
}

# prebuild NAME...: for setup_file, compiles those fixtures once. Each test then has NAME.o in its folder.
prebuild() {
    for name in "$@"; do
        cc -O1 -fPIC -D_GNU_SOURCE "-I$ROOT" -c "$ROOT/tests/cli/fixtures/$name.c" -o "$BATS_FILE_TMPDIR/$name.o"
    done
}

# repeat_it OUTPUT: runs the command that it gives for its first failure.
repeat_it() {
    bash -c "$(grep -m1 -A1 'To repeat it' <<<"$1" | tail -1)"
}

# eventually COMMAND...: waits up to 30 s for it to succeed.
eventually() {
    for _ in $(seq 600); do
        if "$@"; then return; fi
        sleep 0.05
    done
    return 1
}
