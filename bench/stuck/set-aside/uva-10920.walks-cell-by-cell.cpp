#include <iostream>
#include <algorithm>
using namespace std;

int main() {
    long long sz, p;
    int dl[] = {1, 0, -1, 0};
    int dc[] = {0, -1, 0, 1};
    while (cin >> sz >> p) {
        if (sz == 0 && p == 0) break;
        long long line = sz / 2 + 1, column = sz / 2 + 1;
        long long cur = 1, run = 1, done = 0;
        int d = 0;
        while (cur < p) {
            line += dl[d];
            column += dc[d];
            cur++;
            done++;
            if (done == run) {
                done = 0;
                d = (d + 1) % 4;
                if (d % 2 == 0) run++;
            }
        }
        cout << "Line = " << line << ", column = " << column << "." << endl;
    }
    return 0;
}
