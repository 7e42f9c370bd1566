//! A host whose programs are closures.

use std::cell::Cell;
use std::time::Duration;

use spirale_judge::Host;
use spirale_judge::host::{Build, Ending, Job, Project, Run};
use spirale_problems::{Language, Problem};
use spirale_text::error::Result;

pub struct Scripted<F> {
    pub script: F,
    pub runs: Cell<usize>,
}

impl<F: Fn(&Job) -> Run> Host for Scripted<F> {
    type Program = ();

    fn contains_writes(&self, _: Language) -> bool {
        true
    }

    async fn build(&self, _: &Project) -> Result<Build<()>> {
        Ok(Build::Ready(()))
    }

    async fn run(&self, _: &(), job: &Job) -> Result<Run> {
        self.runs.set(self.runs.get() + 1);
        Ok((self.script)(job))
    }
}

pub fn printing(output: String) -> Run {
    Run { output: output.into(), time: Duration::from_millis(1), ..Run::ended(Ending::Exited(0)) }
}

pub fn numbers(job: &Job) -> Vec<i64> {
    let words = job.input.split(|c: char| c != '-' && !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

/// By walking: inward and clockwise from the top left.
pub fn snail(rows: i64, cols: i64) -> Vec<Vec<i64>> {
    let mut grid = vec![vec![0; cols as usize]; rows as usize];
    let (mut row, mut col, mut down, mut right) = (0, 0, 0, 1);
    for number in 1..=rows * cols {
        grid[row as usize][col as usize] = number;
        let ahead =
            grid.get((row + down) as usize).and_then(|line| line.get((col + right) as usize));
        if ahead != Some(&0) {
            (down, right) = (right, -down);
        }
        (row, col) = (row + down, col + right);
    }
    grid
}

pub fn text<T: ToString>(grid: &[Vec<T>]) -> String {
    let line = |row: &Vec<T>| Vec::from_iter(row.iter().map(T::to_string)).join(" ") + "\n";
    grid.iter().map(line).collect()
}

/// What a right program prints.
pub fn solving(problem: &Problem, job: &Job) -> Run {
    let case = problem.parse(job.input.as_bytes(), true).unwrap().case;
    printing(String::from_utf8(problem.answer(&case).unwrap().bytes().unwrap()).unwrap())
}
