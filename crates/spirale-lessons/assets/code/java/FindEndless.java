class FindEndless {
    // @ring
    static long[] cellOf(long number) {
        long k = ((long) Math.sqrt(number - 1) + 1) / 2;
        if (k == 0) return new long[] {0, 0};
        // @corner
        long side = 2 * k;
        long largest = (side + 1) * (side + 1);
        long back = largest - number;
        // @divide
        long passed = back / side, steps = back % side;
        // @cell
        if (passed == 0) return new long[] {k, k - steps};
        if (passed == 1) return new long[] {k - steps, -k};
        if (passed == 2) return new long[] {-k, -k + steps};
        return new long[] {-k + steps, k};
    }
}
