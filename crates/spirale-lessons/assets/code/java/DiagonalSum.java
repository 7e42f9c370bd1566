class DiagonalSum {
    static final long MODULUS = 1_000_000_007, THIRD = 333_333_336;

    // @rings
    static long diagonalSum(long n) {
        long m = n / 2 % MODULUS;
        // @sum
        long square = m * m % MODULUS, cube = square * m % MODULUS;
        long tripled = (16 * cube + 30 * square + 26 * m + 3) % MODULUS;
        // @divide
        return tripled * THIRD % MODULUS;
    }
}
