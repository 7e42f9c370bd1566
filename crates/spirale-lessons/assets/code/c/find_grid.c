#include <math.h>

typedef struct {
    long long row, col;
} Cell;

// @rank
Cell cell_of(long long rows, long long cols, long long number) {
    long long rank = rows * cols - number + 1;
    // @ring
    long long root = sqrt((rows - cols) * (rows - cols) + 4 * rank - 1) + 1;
    long long k = (rows + cols - root) / 4;
    long long height = rows - 2 * k, width = cols - 2 * k;
    long long top = k, left = top;
    long long bottom = top + height - 1, right = left + width - 1;
    // @corner
    long long steps = height * width - rank;
    // @side1
    if (steps < width) return (Cell){top, left + steps};
    steps -= width - 1;
    // @side2
    if (steps < height) return (Cell){top + steps, right};
    steps -= height - 1;
    // @side3
    if (steps < width) return (Cell){bottom, right - steps};
    steps -= width - 1;
    // @side4
    return (Cell){bottom - steps, left};
}
