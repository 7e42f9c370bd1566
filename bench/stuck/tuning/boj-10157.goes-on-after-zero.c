#include <stdio.h>

char seat[1002][1002];
int mx[] = { 0, 1, 0, -1 };
int my[] = { 1, 0, -1, 0 };

int main(void)
{
    int C, R, K;
    int x = 1, y = 1, way = 0, people = 1;

    scanf("%d %d %d", &C, &R, &K);

    if (C * R < K) {
        printf("0\n");
    }

    // K번째 관객까지 앉히기
    while (people < K) {
        int nx = x + mx[way];
        int ny = y + my[way];
        seat[x][y] = 1;
        if (nx < 1 || ny < 1 || nx > C || ny > R || seat[nx][ny]) {
            way = (way + 1) % 4;
            continue;
        }
        x = nx;
        y = ny;
        people++;
    }
    printf("%d %d\n", x, y);
    return 0;
}
