// jungol-1707 | too slow | 1 |
fn main() {
    loop {}
}
