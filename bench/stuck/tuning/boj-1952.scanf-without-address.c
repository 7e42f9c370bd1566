#include <stdio.h>

int m, n;

int main()
{
    int turn = 0;
    scanf("%d %d", m, n);
    while (1) {
        m--;
        if (m == 0) break;
        turn++;
        n--;
        if (n == 0) break;
        turn++;
    }
    printf("%d\n", turn);
    return 0;
}
