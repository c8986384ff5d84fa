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
    [[ $output == "debug"$'\n'"1 ['ABA', 'CCB'] ['A', 'BB']" ]]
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
