// jungol-1707 | wrong answer | 1 |
use std::io::{Write};

fn main() {
    std::io::stdout().write_all(b"\x1b[2J\x1b]0;title\x07\xff\xfe\xc2\x9b\r\n").unwrap();
}
