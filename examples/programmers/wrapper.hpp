/* Runs a Programmers solution(storage, requests), unchanged, on the yard in standard input.
 *
 *     c++ -O2 -include wrapper.hpp solution.cpp -o solution
 */
#include <iostream>
#include <string>
#include <vector>

struct judge_strings : std::vector<std::string> {
};

/* A template is compiled at the end of the file, where `solution` is known, however it takes its arguments.
 * It is found there because the arguments' type is in the same namespace. */
template <typename Strings> int judge_run()
{
    std::size_t rows = 0, columns = 0, count = 0;
    std::cin >> rows >> columns >> count;
    Strings storage, requests;
    for (std::string word; std::cin >> word;)
        (storage.size() < rows ? storage : requests).push_back(word);
    const auto answer = solution(storage, requests);
    // On a line of its own, whatever the solution has printed.
    std::cout << '\n' << answer << '\n';
    return 0;
}

int main()
{
    return judge_run<judge_strings>();
}

/* The solution's own main, if it has one, becomes a function that nothing calls. */
#define main judge_unused_main
#pragma GCC diagnostic ignored "-Wreturn-type"
