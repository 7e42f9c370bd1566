// jungol-1707 | does not compile | |
fn main() {
    let n: i32 = "1";
}
