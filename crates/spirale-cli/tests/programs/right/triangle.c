// programmers-68645
#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>

int* solution(int n) {
    // return 값은 malloc 등 동적 할당을 사용해주세요.
    int* answer = (int*)malloc(sizeof(int) * n * (n + 1) / 2);
    int r = -1, c = 0, num = 1;
    for (int i = 0; i < n; i++) {
        for (int j = i; j < n; j++) {
            if (i % 3 == 0) r++;
            else if (i % 3 == 1) c++;
            else { r--; c--; }
            answer[r * (r + 1) / 2 + c] = num++;
        }
    }
    return answer;
}
