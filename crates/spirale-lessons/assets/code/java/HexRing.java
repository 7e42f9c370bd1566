class HexRing {
    // @start
    static int ringsTo(long number) {
        int k = 0;
        long largest = 1;
        // @grow
        while (largest < number) {
            k += 1;
            largest += 6 * k;
        }
        // @count
        return k + 1;
    }
}
