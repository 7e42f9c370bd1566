#include <iostream>
using namespace std;

bool visited[100][100];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};

int main(void) {
    int m, n;
    cin >> m >> n;
    int x = 0, y = 0, dir = 0, result = 0;
    for (int i = 0; i < m * n; i++) {
        visited[x][y] = true;
        int nx = x + dx[dir], ny = y + dy[dir];
        if (nx < 0 || nx >= m || ny < 0 || ny >= n || visited[nx][ny]) {
            dir = (dir + 1) % 4;
            result++;
        }
        x += dx[dir];
        y += dy[dir];
    }
    cout << result << endl;
}
