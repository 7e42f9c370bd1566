#include <bits/stdc++.h>
using namespace std;

int N, T;
int g[1000][1000];
int dy[4] = {1, 0, -1, 0};
int dx[4] = {0, 1, 0, -1};

bool ok(int y, int x) {
    return 0 <= y && y < N && 0 <= x && x < N && g[y][x] == 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> N >> T;

    int y = 0, x = 0, d = 0;
    pair<int, int> ans;
    for (int cur = N * N; cur > 0; cur--) {
        g[y][x] = cur;
        if (cur == T) ans = {y, x};
        if (!ok(y + dy[d], x + dx[d])) d = (d + 1) % 4;
        y += dy[d];
        x += dx[d];
    }

    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) cout << g[i][j] << ' ';
        cout << '\n';
    }
    cout << ans.second << ' ' << ans.first;
}
