#!/usr/bin/env bats
# The programs and wrappers in examples/, outside the harness. guide.bats races them.

load common

examples=$ROOT/examples
yard=$'2 3 2\nABA\nCCB\nA\nBB'

# agrees PROBLEM SIZE COMMAND...: the command's answer passes `check` on every workload.
agrees() {
    local workloads workload
    case $1 in
    stacks) workloads=(puzzle single tall wide) ;;
    forklift) workloads=(random peel sealed maze) ;;
    hanoi) workloads=(random zigzag nearly-sorted repeats) ;;
    esac
    for workload in "${workloads[@]}"; do
        cranebench gen "$1" --workload "$workload" --size "$2" >input.txt
        "${@:3}" <input.txt | sed 's/^Part .: //' >answer.txt
        cranebench check "$1" input.txt answer.txt
    done
}

@test "the Python programs are right on every workload" {
    agrees stacks 2000 python3 "$examples/programs/stacks.py"
    agrees forklift 400 python3 "$examples/programs/forklift.py"
    agrees hanoi 60 python3 "$examples/programs/hanoi.py"
}

@test "the Python wrapper leaves out a file's own trial runs, and what depends on them" {
    cat >solution.py <<'END'
import sys
input = sys.stdin.readline
calls = []
def solution(storage, requests):
    calls.append(1)
    print("debug", end="")
    return describe(storage, requests)
result = solution([input()], [])
print(result)
def describe(storage, requests):
    return f"{len(calls)} {storage} {requests}"
if __name__ == "__main__":
    sys.exit(1)
END
    run -0 python3 "$examples/programmers/wrapper.py" solution.py <<<"$yard"
    [[ $output == "debug"$'\n'"Answer: 1 ['ABA', 'CCB'] ['A', 'BB']" ]]
}

@test "the Python wrapper says when there is no solution function" {
    echo 'def solve(): pass' >other.py
    run -1 python3 "$examples/programmers/wrapper.py" other.py <<<"$yard"
    [[ $output == "other.py has no function solution"* ]]
}

@test "the C++ wrapper copes with a main, macros and any way of passing the lists" {
    cat >solution.cpp <<'END'
#include <cstdio>
using namespace std;
#define int long long
string label = "yard";
int solution(vector<string> &storage, vector<string> requests)
{
    printf("%s %s %s", label.c_str(), storage[1].c_str(), requests[1].c_str());
    return storage.size() * 10 + requests.size();
}
signed main() { puts("own main"); }
END
    c++ -include "$examples/programmers/wrapper.hpp" solution.cpp -o solution
    run -0 ./solution <<<"$yard"
    [[ $output == $'yard CCB BB\n22' ]]
}

@test "the Java wrapper finds a solution in any package and class" {
    command -v javac >/dev/null || skip "no JDK"
    cat >Day3.java <<'END'
package level2.search;
public class Day3 {
    class Solution {
        int solution(String[] storage, String[] requests) {
            System.out.print(storage[1] + " " + requests[1]);
            return storage.length * 10 + requests.length;
        }
    }
    public static void main(String[] arguments) { System.out.println("own main"); }
}
END
    javac -d classes "$examples/programmers/Wrapper.java" Day3.java
    run -0 java -cp classes Wrapper <<<"$yard"
    [[ $output == $'CCB BB\n22' ]]
}

@test "the JavaScript wrapper copes with any declaration, modules and trial runs" {
    command -v node >/dev/null || skip "no Node.js"
    echo 'exports.ten = 10;' >numbers.js
    cat >solution.js <<'END'
const { ten } = require("./numbers.js");
const solution = (storage, requests) => {
    process.stdout.write(`${storage[1]} ${requests[1]};`);
    return storage.length * ten + requests.length;
};
solution(["A", "B"], ["C", "D"]);
module.exports = solution // and no line end
END
    run -0 node "$examples/programmers/wrapper.js" solution.js <<<"$yard"
    [[ $output == $'B D;CCB BB;\nAnswer: 22' ]]
    run -1 node "$examples/programmers/wrapper.js" numbers.js <<<"$yard"
    [[ $output == "numbers.js has no function solution"* ]]
    run -0 cranebench verify forklift --impl none --cases 5 \
        --program "js=node '$examples/programmers/wrapper.js' '$examples/programmers/solution.js'"
}

# race LANGUAGE SOURCE: writes race.LANGUAGE, and solves the bytes "abcd" with its function `second`.
race() {
    printf '#include "cranebench.h"\n%s\n' "$2" >"race.$1"
    printf abcd >input.bin
    cranebench solve functions input.bin --with "race.$1 -Wall -Wextra -Werror" --impl second
}

@test "RACE takes each kind of function, in C and in C++" {
    for language in c cpp; do
        run -0 race $language 'static uint8_t first(const void *in, size_t size) { return in && size; }
            static long second(const char *in, int size) { return -in[size - 1]; }
            RACE(first, second);'
        [[ $output == -100 ]]
        run -0 race $language 'static float second(const uint8_t *in, size_t size) { return in[0] / (float)size; }
            RACE(second);'
        [[ $output == 24.25 ]]
        run -0 race $language 'static size_t second(const uint8_t *in, size_t size, char *out)
            { memcpy(out, in, size); out[size] = 10; return size + 1; }
            RACE(second);'
        [[ $output == 'abcd\x0a' ]]
        run -0 race $language 'static void second(uint16_t *items, unsigned count) { items[count - 1] = 65535; }
            RACE(second);'
        [[ $output == "25185 65535" ]]
    done
}

@test "RACE names a function that it cannot take" {
    for language in c cpp; do
        run -2 race $language 'static int second(int number) { return number; } RACE(second);'
        [[ $output == *"RACE: second must be INTEGER f(const uint8_t *in, size_t size), "* ]]
        run -2 race $language 'static void first(int *items, size_t count) { items[count - 1] = 0; }
            static void second(long *items, size_t count) { items[count - 1] = 0; }
            RACE(first, second);'
        [[ $output == *"RACE: second must be of the same kind as the first function"* ]]
    done
}

@test "verify meets a counter that is too narrow only for large inputs" {
    cat >counts.c <<'END'
#include "cranebench.h"
static uint64_t wide(const uint8_t *in, size_t size) { return in ? size : 0; }
static uint64_t narrow(const uint8_t *in, size_t size) { return in ? size % 10000 : 0; }
RACE(wide, narrow);
END
    run -1 cranebench verify --with counts.c --out found
    [[ $output == *"narrow"*"wrong"* ]]
}

@test "RACE catches a function that leaves other items than the first" {
    cat >sums.c <<'END'
#include "cranebench.h"
static void all(uint32_t *items, size_t count) { for (size_t i = 1; i < count; i++) items[i] += items[i - 1]; }
static void same(uint32_t *items, size_t count) { all(items, count); }
static void short_by_one(uint32_t *items, size_t count) { all(items, count - (count > 0)); }
RACE(all, same, short_by_one);
END
    run -1 cranebench run --with sums.c --workload random --sizes 400 --out run
    [[ $(field run same status) == ok && $(field run short_by_one status) == wrong ]]
}
