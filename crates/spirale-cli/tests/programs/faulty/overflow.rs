// uva-10920 | crash | 46341 2147483648 0 0 | 32-bit-overflow
fn main() {
    for line in std::io::stdin().lines() {
        let numbers: Vec<i32> = line.unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
        let [size, p] = numbers[..] else { panic!() };
        if size == 0 {
            break;
        }
        let (mut x, mut y, mut dx, mut dy, mut left, mut run) = (0, 0, 0, 1, p - 1, 0);
        while left > 0 {
            let length = left.min(run / 2 + 1);
            (x, y, left) = (x + dx * length, y + dy * length, left - length);
            (dx, dy, run) = (-dy, dx, run + 1);
        }
        println!("Line = {}, column = {}.", size / 2 + 1 + y, size / 2 + 1 + x);
    }
}
