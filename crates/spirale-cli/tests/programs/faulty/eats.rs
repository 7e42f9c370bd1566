// boj-1022 | too much memory | 0 0 0 0 |
fn main() {
    loop {
        std::hint::black_box(vec![1u8; 1 << 20].leak());
    }
}
