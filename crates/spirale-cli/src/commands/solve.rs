use std::io::{self, BufWriter, IsTerminal, Write};

use clap::Args;

use crate::error::Result;
use crate::output::{FileOption, Force};
use crate::problems::{self, Twist};

pub const EXAMPLE: &str = "\
$ echo '3 5' | spirale solve boj-1913
9 2 3
8 1 4
7 6 5
3 3";

#[derive(Args)]
pub struct Solve {
    /// Such as boj-1022; spirale problems lists them
    problem: String,
    #[command(flatten)]
    file: FileOption,
    #[command(flatten)]
    force: Force,
}

impl Solve {
    pub fn run(&self) -> Result {
        let problem = problems::named(&self.problem)?;
        let (case, breaches) = problem.parse(io::stdin(), !io::stdin().is_terminal())?;
        let cells = (problem.cells)(&case).unsigned_abs();
        self.force.allow(cells)?;
        problems::note_breaches(&breaches);
        let mut out = self.file.open()?;
        let progress = out.expect(cells);
        let mut buffered = BufWriter::new(progress.counting_cells(&mut out));
        problem.solve(&case, Twist::default(), &mut buffered)?;
        buffered.flush()?;
        drop(buffered);
        out.finish()
    }
}
