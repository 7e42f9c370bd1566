use std::fs;
use std::path::PathBuf;

use clap::Args;

use crate::error::{Action, Error, Result, quoted_path, refuse};
use crate::help::example;
use crate::output::Destination;
use crate::problems::{self, Twist};
use crate::stderr::note;

pub const EXAMPLE: &str = "\
$ spirale tests jungol-1707 -o cases
note: wrote 100 cases to 'cases', from 001-small.in and 001-small.out on";

#[derive(Args)]
pub struct Tests {
    /// Such as boj-1022; spirale problems lists them
    problem: String,
    /// The folder for the NAME.in and NAME.out pairs
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Replace files of the same names that hold something else
    #[arg(long)]
    force: bool,
}

impl Tests {
    pub fn run(&self) -> Result {
        let (problem, folder) = (problems::named(&self.problem)?, &self.output);
        let cases = problem.all_cases();
        let mut files = Vec::new();
        for (place, (family, case)) in cases.iter().enumerate() {
            let path = folder.join(family.case_name(place));
            files.push((path.with_extension("in"), (problem.input)(case).into_bytes()));
            files.push((path.with_extension("out"), problem.output(case, Twist::default())?));
        }
        files.retain(|(path, bytes)| !fs::read(path).is_ok_and(|old| old == *bytes));
        if let Some((path, _)) = files.iter().find(|(path, _)| !self.force && path.exists()) {
            refuse!("{} is already there, and holds something else", quoted_path(path);
                "choose another folder, or add --force to replace it");
        }
        if folder.is_file() {
            refuse!("{} is a file", quoted_path(folder); "-o takes a folder here");
        }
        fs::create_dir_all(folder)
            .map_err(|error| Error::io(Action::Make, quoted_path(folder), error))?;
        for (path, bytes) in files {
            Destination::open(Some(&path))?.finish_with(bytes)?;
        }
        let first = cases[0].0.case_name(0);
        note(format!(
            "wrote {} cases to {}, from {first}.in and {first}.out on",
            cases.len(),
            quoted_path(folder)
        ));
        Ok(())
    }
}

pub fn folder_example() -> String {
    example(EXAMPLE)
}
