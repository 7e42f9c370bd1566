#include <stdio.h>

int main()
{
    int x, y, a = 0, b = 0, turns = 0;
    int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};
    scanf("%d %d", &x, &y);
    if (x == 0 && y == 0) {
        printf("0\n");
        return 0;
    }
    while (1) {
        int step = turns / 2 + 1;
        a += dx[turns % 4] * step;
        b += dy[turns % 4] * step;
        if (a == x && b == y)
            break;
        turns++;
    }
    printf("%d\n", turns);
    return 0;
}
