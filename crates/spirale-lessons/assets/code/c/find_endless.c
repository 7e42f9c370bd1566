#include <math.h>

typedef struct {
    long long row, col;
} Cell;

// @ring
Cell cell_of(long long number) {
    long long k = ((long long)sqrt(number - 1) + 1) / 2;
    if (k == 0) return (Cell){0, 0};
    // @corner
    long long side = 2 * k;
    long long largest = (side + 1) * (side + 1);
    long long back = largest - number;
    // @divide
    long long passed = back / side, steps = back % side;
    // @cell
    if (passed == 0) return (Cell){k, k - steps};
    if (passed == 1) return (Cell){k - steps, -k};
    if (passed == 2) return (Cell){-k, -k + steps};
    return (Cell){-k + steps, k};
}
