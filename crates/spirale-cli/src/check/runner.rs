//! Runs a built program on one case, and gives that case's verdict.

use std::time::Duration;

use super::Verdict;
use super::compare::compare;
use super::languages::RESULT_FILE;
use super::process::{Ending, Launch, Limits, MEGABYTE, Run, output_file, start_of};
use super::scratch::Scratch;
use crate::error::{Action, Error, Result};
use crate::problems::{Case, Problem, Twist};

/// A runtime that runs out of memory before we notice says one of these.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "Array buffer allocation failed",
];
/// What a function prints is ignored, up to here.
const MOST_CHATTER: u64 = 64 * MEGABYTE;

#[derive(Clone)]
pub struct Runner {
    pub problem: &'static Problem,
    pub launch: Launch,
    pub limits: Limits,
    pub is_harnessed: bool,
}

pub struct Trial {
    pub case: Case,
    pub verdict: Verdict,
    pub expected: Vec<u8>,
    pub actual: Vec<u8>,
    pub run: Run,
}

impl Runner {
    /// For experiments, where a hang should not cost the whole limit again.
    pub fn hurried(&self, usual_time: Duration) -> Self {
        let time = (Duration::from_millis(500) + 10 * usual_time).min(self.limits.time);
        Self { limits: Limits { time, ..self.limits }, ..self.clone() }
    }

    pub fn attempt(&self, case: &[i128]) -> Result<Trial> {
        self.attempt_unless(case, &|| false)
    }

    pub fn attempt_unless(&self, case: &[i128], is_cancelled: &dyn Fn() -> bool) -> Result<Trial> {
        self.attempt_in(&Scratch::new()?, case, &(self.problem.input)(case), is_cancelled)
    }

    /// With nothing on standard input, and the input in a file of this name.
    pub fn attempt_with_file(&self, case: &[i128], name: Option<&str>) -> Result<Trial> {
        let folder = Scratch::new()?;
        // A name that this system cannot hold is no fault of the check's.
        let _ = name.map(|name| folder.write(name, (self.problem.input)(case)));
        self.attempt_in(&folder, case, "", &|| false)
    }

    fn attempt_in(
        &self,
        folder: &Scratch,
        case: &[i128],
        input: &str,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Trial> {
        let expected = self.problem.output(case, Twist::default())?;
        let most = MEGABYTE + 3 * expected.len() as u64;
        let (output, answer_file) = match self.is_harnessed {
            true => (MOST_CHATTER, folder.path().join(RESULT_FILE)),
            false => (most, output_file(folder.path())),
        };
        let run =
            (self.launch.run(folder.path(), input, Limits { output, ..self.limits }, is_cancelled))
                .map_err(|error| Error::io(Action::Run, "the program", error))?;
        let actual = start_of(
            &answer_file,
            if run.succeeded() { most } else { expected.len() as u64 + 4096 },
        );
        let verdict = match run.ending {
            Ending::OutOfTime | Ending::Cancelled => Verdict::TooSlow,
            Ending::OutOfMemory => Verdict::TooMuchMemory,
            Ending::OutOfOutput => Verdict::TooMuchOutput,
            _ if run.succeeded() => compare(self.problem, &expected, &actual),
            _ if OUT_OF_MEMORY.iter().any(|sign| run.errors.contains(sign)) => {
                Verdict::TooMuchMemory
            }
            _ => Verdict::Crash,
        };
        if verdict != Verdict::Accepted {
            folder.require_room()?;
        }
        Ok(Trial { case: case.into(), verdict, expected, actual, run })
    }
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}
