// programmers-181832
#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>

int** solution(int n) {
    // return 값은 malloc 등 동적 할당을 사용해주세요.
    int** answer = (int**)malloc(sizeof(int*) * n);
    for (int i = 0; i < n; i++) answer[i] = (int*)calloc(n, sizeof(int));
    int r = 0, c = -1, num = 1, step = 1;
    for (int len = n; len > 0; len--) {
        for (int i = 0; i < len; i++) { c += step; answer[r][c] = num++; }
        for (int i = 1; i < len; i++) { r += step; answer[r][c] = num++; }
        step = -step;
    }
    return answer;
}
