#include <stdio.h>
#include <stdlib.h>

int get(int r, int c) {
    int k = abs(r) > abs(c) ? abs(r) : abs(c);
    int e = (2 * k + 1) * (2 * k + 1);
    if (r == k) return e - (k - c);
    if (c == -k) return e - 2 * k - (k - r);
    if (r == -k) return e - 4 * k - (c + k);
    return e - 6 * k - (r + k);
}

int main() {
    int r1, c1, r2, c2, big = 0, w = 1;
    scanf("%d %d %d %d", &r1, &c1, &r2, &c2);
    for (int i = r1; i <= r2; i++)
        for (int j = c1; j <= c2; j++)
            if (get(i, j) > big) big = get(i, j);
    while (big > 10) {
        big /= 10;
        w++;
    }
    for (int i = r1; i <= r2; i++) {
        for (int j = c1; j <= c2; j++) {
            if (j > c1) printf(" ");
            printf("%*d", w, get(i, j));
        }
        printf("\n");
    }
    return 0;
}
