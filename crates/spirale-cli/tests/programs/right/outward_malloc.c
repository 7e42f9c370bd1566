// boj-1913
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n, target, found = 0;
    scanf("%d %d", &n, &target);
    int *board = malloc(sizeof(int) * n * n), at = n * n / 2, steps[] = {-n, 1, n, -1};
    for (int number = 1, run = 0; number <= pow(n, 2); run++)
        for (int i = 0; i <= run / 2 && number <= n * n; i++, at += steps[run % 4]) {
            if (number == target) found = at;
            board[at] = number++;
        }
    for (int i = 0; i < n * n; i++) printf("%d%c", board[i], i % n == n - 1 ? '\n' : ' ');
    printf("%d %d", found / n + 1, found % n + 1);
}
