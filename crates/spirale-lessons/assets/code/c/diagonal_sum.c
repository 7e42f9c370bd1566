const long long MODULUS = 1000000007, THIRD = 333333336;

// @rings
long long diagonal_sum(long long n) {
    long long m = n / 2 % MODULUS;
    // @sum
    long long square = m * m % MODULUS, cube = square * m % MODULUS;
    long long tripled = (16 * cube + 30 * square + 26 * m + 3) % MODULUS;
    // @divide
    return tripled * THIRD % MODULUS;
}
