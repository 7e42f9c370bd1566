#include <algorithm>
#include <utility>
using namespace std;

// @table
const int X_STEP[] = {0, -1, -1, 0, 1, 1};
const int Y_STEP[] = {-1, 0, 1, 1, 0, -1};

// @ring
pair<int, int> cell_of(int number) {
    int k = 0, largest = 1;
    while (largest < number) {
        k += 1;
        largest += 6 * k;
    }
    // @corner
    int x = k, y = 0, back = largest - number;
    // @sides
    for (int way = 0; way < 6; way++) {
        int steps = min(back, k);
        x += X_STEP[way] * steps;
        y += Y_STEP[way] * steps;
        back -= steps;
    }
    return {x, y};
}
