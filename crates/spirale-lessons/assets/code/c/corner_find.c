#include <math.h>

typedef struct {
    long long x, y;
} Cell;

// @shell
Cell cell_of(long long number) {
    long long k = sqrt(number - 1);
    // @elbow
    long long elbow = k * k + k + 1, past = number - elbow;
    // @legs
    long long before = k + 1 + (past < 0 ? past : 0);
    long long after = k + 1 - (past > 0 ? past : 0);
    return k % 2 == 1 ? (Cell){before, after} : (Cell){after, before};
}
