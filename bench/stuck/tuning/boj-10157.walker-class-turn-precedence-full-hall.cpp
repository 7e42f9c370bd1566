#include <cstdio>

int C, R, K;
bool used[1002][1002];
const int DX[4] = {0, 1, 0, -1};
const int DY[4] = {1, 0, -1, 0};

class Walker {
public:
    int x = 1, y = 1, d = 0;

    bool blocked() {
        int nx = x + DX[d], ny = y + DY[d];
        return nx < 1 || nx > C || ny < 1 || ny > R || used[nx][ny];
    }
    void turn() { d = d + 1 % 4; }
    void step() {
        used[x][y] = true;
        if (blocked()) turn();
        x += DX[d];
        y += DY[d];
    }
};

int main() {
    scanf("%d %d %d", &C, &R, &K);
    if (K >= C * R) {
        printf("0");
        return 0;
    }
    Walker w;
    while (--K) w.step();
    printf("%d %d", w.x, w.y);
}
