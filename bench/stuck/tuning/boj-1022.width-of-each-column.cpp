#include <iostream>
#include <string>
#include <vector>
using namespace std;

// (r, c)에 적힌 수
long long numberAt(int r, int c) {
    int ring = max(abs(r), abs(c));
    long long side = 2 * ring;
    long long corner = (side + 1) * (side + 1);

    if (r == ring) return corner - (ring - c);
    corner -= side;
    if (c == -ring) return corner - (ring - r);
    corner -= side;
    if (r == -ring) return corner - (ring + c);
    corner -= side;
    return corner - (ring + r);
}

int main() {
    int r1, c1, r2, c2;
    cin >> r1 >> c1 >> r2 >> c2;

    vector<vector<string>> cells;
    vector<size_t> longest(c2 - c1 + 1, 0);

    for (int r = r1; r <= r2; r++) {
        vector<string> line;
        for (int c = c1; c <= c2; c++) {
            string s = to_string(numberAt(r, c));
            if (s.size() > longest[c - c1])
                longest[c - c1] = s.size();
            line.push_back(s);
        }
        cells.push_back(line);
    }

    // 출력
    for (auto& line : cells) {
        for (size_t j = 0; j < line.size(); j++) {
            if (j) cout << ' ';
            cout << string(longest[j] - line[j].size(), ' ') << line[j];
        }
        cout << '\n';
    }
}
