// cf-279a
use std::io::{Read};

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let goal: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let runs = (0..).flat_map(|run| std::iter::repeat(run).take(run / 2 + 1));
    let (mut at, mut turns) = (vec![0, 0], 0);
    for run in runs {
        if at == goal {
            break;
        }
        at[run % 2] += if run % 4 < 2 { 1 } else { -1 };
        turns = run;
    }
    print!("{turns}");
}
