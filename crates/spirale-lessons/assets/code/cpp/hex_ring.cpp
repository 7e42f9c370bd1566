// @start
int rings_to(long long number) {
    int k = 0;
    long long largest = 1;
    // @grow
    while (largest < number) {
        k += 1;
        largest += 6 * k;
    }
    // @count
    return k + 1;
}
