// jungol-1707 | too much output | 1 |
fn main() {
    loop {
        println!("{}", "1 ".repeat(500));
    }
}
