// jungol-1707 | does not compile | |
int main(void) {
    return n;
}
