#include <stdio.h>
#include <string.h>

int main() {
    int size;
    scanf("%d", &size);

    int snail[size][size];
    int row = 0, col = 0;
    int value = 1;
    snail[0][0] = value;

    while (value < size * size) {
        while (col + 1 < size && snail[row][col + 1] == 0) snail[row][++col] = ++value;
        while (row + 1 < size && snail[row + 1][col] == 0) snail[++row][col] = ++value;
        while (col - 1 >= 0 && snail[row][col - 1] == 0) snail[row][--col] = ++value;
        while (row - 1 >= 0 && snail[row - 1][col] == 0) snail[--row][col] = ++value;
    }

    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++) {
            printf("%d ", snail[i][j]);
        }
        printf("\n");
    }
    return 0;
}
