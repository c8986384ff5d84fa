#!/usr/bin/env bats
# Every file in tests/cases, with every implementation, from a file and from a pipe.

load common

# holds PROBLEM FILE OUTCOME EXPECTED STATUS, with the output in out.txt and the message in err.txt.
holds() {
    local problem=$1 outcome=$3 expected=$4 status=$5 words radii
    if [[ $outcome == error || ($outcome == either && $status == 2) ]]; then
        mapfile -t words <err.txt
        [[ $status == 2 && ! -s out.txt && ${#words[@]} == 1 && ${words[0]} == cranebench:* ]] || return
        [[ $outcome == either || -z $expected || ${words[0]} == *":$expected: "* ]]
    elif [[ $problem == hanoi ]]; then
        read -ra radii <<<"$expected"
        [[ $status == 0 ]] && cranebench check hanoi - out.txt <<<"${#radii[@]} $expected" >/dev/null
    else
        mapfile -t words <out.txt
        [[ $status == 0 && ${words[*]} == "$expected" ]]
    fi
}

# solves PROBLEM FILE OUTCOME EXPECTED ARGUMENT...
solves() {
    local status=0
    cranebench solve "$1" "${@:5}" >out.txt 2>err.txt || status=$?
    if [[ $(<err.txt) == *'accepts up to'* ]] || holds "${@:1:4}" "$status"; then return; fi
    echo "$2 with ${*:5}: exit $status, expected $3 $4"
    cat out.txt err.txt
    return 1
}

all_cases() {
    local file outcome expected implementation implementations count=0
    implementations=$(cranebench list "$1" --json | jq -r '.problems[0].implementations[].name')
    while IFS=$'\037' read -r file outcome expected _; do
        for implementation in $implementations; do
            solves "$1" "$file" "$outcome" "$expected" "$CASES/$1/$file" --impl "$implementation" </dev/null
            # The reader refuses these before any implementation sees them.
            [[ $outcome != error ]] || break
        done
        solves "$1" "$file" "$outcome" "$expected" < <(cat "$CASES/$1/$file")
        count=$((count + 1))
    done < <(tail -n +2 "$CASES/$1/expected.tsv" | tr '\t' '\037')
    ((count > 20))
}

@test "the stacks cases" { all_cases stacks; }
@test "the forklift cases" { all_cases forklift; }
@test "the hanoi cases" { all_cases hanoi; }
@test "the ordered-map cases" { all_cases ordered-map; }
