use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::Args;

use crate::check::report::{Report, write_several};
use crate::check::{Exam, MEGABYTE, Subject, Verdict};
use crate::error::{Action, Error, Result, grouped, quoted, quoted_path, refusal, refuse};
use crate::help::example;
use crate::locale::lang;
use crate::output::{Format, OutputOptions};
use crate::problems::{self, Case, Family, Problem};

pub const EXAMPLE: &str = "\
$ spirale check jungol-1707 --lang en -- spirale solve jungol-1707
accepted: all 100 cases of jungol-1707
…

It runs the program with your rights: it is not a sandbox.
Exit status: 0 accepted, 1 a fault in the program, 2 the check could not be made.";

/// The right answer and the program's are both held in memory.
const MOST_CELLS: i128 = 1_000_000;

#[derive(Args)]
pub struct Check {
    /// Such as boj-1022; spirale problems lists them
    problem: String,
    /// A .c, .cpp, .py, .java, .js or .rs file; several give one table
    #[arg(value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// In place of a source, any command that runs the program
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Run just this input: its text, a file, a case's name, or - for standard input
    #[arg(long, allow_hyphen_values = true)]
    input: Option<String>,
    /// The time limit for one case [default: the judge's, for the language]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time: Option<String>,
    /// The memory limit [default: the judge's, for the language]
    #[arg(long, value_name = "MB", allow_negative_numbers = true)]
    memory: Option<String>,
    #[command(flatten)]
    output: OutputOptions,
}

impl Check {
    pub fn run(&self) -> Result<ExitCode> {
        let problem = problems::named(&self.problem)?;
        let time = amount("--time", self.time.as_deref(), "s", 3600.0)?;
        let memory = amount("--memory", self.memory.as_deref(), "MB", 1e6)?;
        let exam = Exam {
            problem,
            cases: match &self.input {
                Some(input) => vec![(Family::Largest, one_case(problem, input)?)],
                None => problem.all_cases(),
            },
            is_one_case: self.input.is_some(),
            time: time.map(Duration::from_secs_f64),
            memory: memory.map(|megabytes| (megabytes * MEGABYTE as f64) as u64),
        };
        let subjects = self.subjects(problem)?;
        self.output.refuse_to_replace(&self.sources)?;
        let (out, format) = self.output.open()?;

        let (lang, mut is_faulty) = (lang(), false);
        let mut reports = subjects.iter().map(|subject| {
            let outcome = exam.check(subject)?;
            is_faulty |= outcome.verdict != Verdict::Accepted;
            Ok(Report { exam: &exam, subject, outcome, lang })
        });
        let written = match (subjects.len(), format) {
            (1, Format::Text | Format::Plain | Format::Json) => {
                reports.next().map_or(Ok(()), |report: Result<Report>| report?.write(out, format))
            }
            _ => write_several(reports, out, format),
        };
        match written {
            Err(error) if !error.is_closed_pipe() => Err(error),
            _ => Ok(ExitCode::from(u8::from(is_faulty))),
        }
    }

    /// Every file is read and every compiler found before the first check begins.
    fn subjects(&self, problem: &Problem) -> Result<Vec<Subject>> {
        let mut tools = Vec::new();
        match (&self.sources[..], &self.command[..]) {
            ([], []) => refuse!("there is no program to check";
                "give a source file, as in spirale check {} main.py,\nor a command after \
                 --", problem.id),
            ([], command) => Ok(vec![Subject::command(command)?]),
            (sources, []) => {
                sources.iter().map(|path| Subject::source(path, problem, &mut tools)).collect()
            }
            ([source, ..], _) => {
                refuse!("there is both a source, {}, and a command", quoted_path(source); "give one of the two")
            }
        }
    }
}

fn amount(option: &str, text: Option<&str>, unit: &str, most: f64) -> Result<Option<f64>> {
    let parse = |text: &str| {
        let value = text.to_lowercase().trim_end_matches(&unit.to_lowercase()).trim().parse().ok();
        value.filter(|&value: &f64| value > 0.0 && value <= most).ok_or_else(|| {
            refusal!("{option} is {}", quoted(text); "give a number of {unit} above 0 and up to {}", grouped(most as u128))
        })
    };
    text.map(parse).transpose()
}

fn one_case(problem: &Problem, input: &str) -> Result<Case> {
    let mut all = problem.all_cases().into_iter().enumerate();
    if let Some((_, (_, case))) = all.find(|(place, (family, _))| family.case_name(*place) == input)
    {
        return Ok(case);
    }
    let path = Path::new(input);
    let is_numbers = input.chars().all(|c| c.is_ascii_digit() || "- ".contains(c));
    let looks_like_file =
        path.extension().is_some_and(|end| end.to_string_lossy().starts_with(char::is_alphabetic));
    let parsed = match input {
        "-" => problem.parse(io::stdin(), true),
        _ if !is_numbers && (path.exists() || looks_like_file) => {
            let file = File::open(path)
                .map_err(|error| Error::io(Action::Read, quoted_path(path), error))?;
            problem.parse(file, true)
        }
        _ => problem.parse(input.replace("\\n", "\n").as_bytes(), true),
    };
    let (case, breaches) = parsed.map_err(|error| error.about("--input"))?;
    let cells = (problem.cells)(&case);
    if cells > MOST_CELLS {
        refuse!("--input asks for {} cells, and check takes up to {}", grouped(cells as u128), grouped(MOST_CELLS as u128);
            "give an input within the judge's limits; spirale problems {} lists them", problem.id);
    }
    problems::note_breaches(&breaches);
    Ok(case)
}

pub fn after_help() -> String {
    example(EXAMPLE)
}
