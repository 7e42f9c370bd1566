#include <iostream>
#include <iomanip>
#include <string>
#include <algorithm>
using namespace std;

int value(int y, int x) {
    int n = max(abs(y), abs(x));
    int base = 4 * n * n + 1;
    if (y == n) return base + 3 * n + x;
    if (x == -n) return base + n + y;
    if (y == -n) return base - n - x;
    return base - 3 * n - y;
}

int main() {
    int r1, c1, r2, c2;
    cin >> r1 >> c1 >> r2 >> c2;

    int width = 0;
    for (int y = r1; y <= r2; y++)
        for (int x = c1; x <= c2; x++)
            width = max(width, (int)to_string(value(y, x)).size());

    cout << setw(width);
    for (int y = r1; y <= r2; y++) {
        for (int x = c1; x <= c2; x++) {
            cout << value(y, x);
            if (x != c2) cout << " ";
        }
        cout << "\n";
    }
    return 0;
}
