#include <stdio.h>

int main(void) {
    int n;
    int x = 0, y = 0;
    int dir = 0, len = 1, moved = 0;

    scanf("%d", &n);
    for (int t = 0; t < n; t++) {
        if (dir == 0) y++;
        else if (dir == 1) x++;
        else if (dir = 2) y--;
        else x--;

        moved++;
        if (moved == len) {
            moved = 0;
            if (dir % 2 == 1) len++;
            dir = (dir + 1) % 4;
        }
    }
    printf("%d %d\n", x, y);
    return 0;
}
