#include <stdio.h>

int main()
{
    int sz;
    int s;
    long long p, back;
    int line, col;

    while (scanf("%d %lld", &sz, &p) == 2 && sz) {
        s = 1;
        while (s * s < p)
            s += 2;
        line = col = sz / 2 + 1 + s / 2;
        back = s * s - p;
        s--;
        if (back <= s) {
            line -= back;
        } else if (back <= 2 * s) {
            line -= s;
            col -= back - s;
        } else if (back <= 3 * s) {
            col -= s;
            line -= 3 * s - back;
        } else {
            col -= 4 * s - back;
        }
        printf("Line = %d, column = %d.\n", line, col);
    }
    return 0;
}
