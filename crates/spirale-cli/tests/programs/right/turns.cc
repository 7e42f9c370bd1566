// boj-1959
#include <algorithm>
#include <iostream>
#define int long long

signed main() {
    int m, n;
    std::cin >> m >> n;
    int rings = (std::min(m, n) - 1) / 2, rows = m - 2 * rings, cols = n - 2 * rings;
    int turns = rows == 1 ? 0 : cols == 1 ? 1 : rows == 2 ? 2 : 3;
    int row = turns == 0 ? 1 : turns == 1 ? rows : 2, col = turns == 0 ? cols : 1;
    std::cout << 4 * rings + turns << std::endl << rings + row << " " << rings + col << std::endl;
}
