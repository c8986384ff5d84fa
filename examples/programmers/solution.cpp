// A solution in the judge's form, with a main of its own for trying it out.
#include <iostream>
#include <string>
#include <vector>

using namespace std;

int solution(vector<string> storage, const vector<string> &requests)
{
    const size_t rows = storage.size() + 2, columns = storage[0].size() + 2;
    string yard(rows * columns, ' '); // with an empty ring around it
    for (size_t row = 1; row + 1 < rows; row++)
        yard.replace(row * columns + 1, columns - 2, storage[row - 1]);

    size_t remaining = (rows - 2) * (columns - 2);
    for (const string &request : requests) {
        const bool by_crane = request.size() == 2;
        vector<bool> seen(yard.size());
        for (vector<size_t> pending{0}; !pending.empty();) {
            const size_t cell = pending.back();
            pending.pop_back();
            if (cell >= yard.size() || seen[cell])
                continue;
            seen[cell] = true;
            if (by_crane || yard[cell] == ' ')
                pending.insert(pending.end(), {cell - 1, cell + 1, cell - columns, cell + columns});
            if (yard[cell] == request[0]) {
                yard[cell] = ' ';
                remaining--;
            }
        }
    }
    return static_cast<int>(remaining);
}

int main()
{
    cout << solution({"AZWQY", "CAABX", "BBDDA", "ACACA"}, {"A", "BB", "A"}) << '\n';
}
