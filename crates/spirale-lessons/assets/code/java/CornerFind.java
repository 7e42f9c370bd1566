class CornerFind {
    // @shell
    static long[] cellOf(long number) {
        long k = (long) Math.sqrt(number - 1);
        // @elbow
        long elbow = k * k + k + 1, past = number - elbow;
        // @legs
        long before = k + 1 + Math.min(past, 0);
        long after = k + 1 - Math.max(past, 0);
        if (k % 2 == 1) return new long[] {before, after};
        return new long[] {after, before};
    }
}
