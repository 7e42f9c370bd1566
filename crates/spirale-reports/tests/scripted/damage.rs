//! The search takes a source apart by its bytes, and no damage to one may make it panic.

use std::fs;

use fastrand::Rng;
use pollster::block_on;
use spirale_hints::Tutor;
use spirale_judge::host::{Build, Ending, Job, Project, Run};
use spirale_judge::{Host, Judge, Source};
use spirale_problems::{Language, named};
use spirale_text::error::Result;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../bench/stuck/tuning");
const DEBRIS: [&str; 12] = ["달", "\"", "'", "(", "]", "}", "\n", "\t", ";", "\u{a0}", "=", "#"];
const ERRORS: [&str; 4] =
    ["SyntaxError: x", "NameError: 'n' is not defined", "IndentationError: x", "TypeError: x"];

/// Every program fails in the same way, at one line.
struct Failing {
    error: String,
    is_refused: bool,
}

impl Failing {
    fn run(&self) -> Run {
        Run { errors: self.error.clone(), ..Run::ended(Ending::Exited(1)) }
    }
}

impl Host for Failing {
    type Program = bool;

    fn contains_writes(&self, _: Language) -> bool {
        true
    }

    async fn build(&self, project: &Project) -> Result<Build<bool>> {
        Ok(if self.is_refused {
            Build::Refused(self.run())
        } else {
            Build::Ready(project.is_draft)
        })
    }

    async fn run(&self, is_draft: &bool, _: &Job) -> Result<Run> {
        Ok(if *is_draft { Run::ended(Ending::Exited(0)) } else { self.run() })
    }
}

fn damaged(code: &str, rng: &mut Rng) -> String {
    let mut characters = Vec::from_iter(code.chars());
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..characters.len());
        let end = characters.len().min(start + rng.usize(..6));
        characters.splice(start..end, DEBRIS[rng.usize(..DEBRIS.len())].chars());
    }
    String::from_iter(characters)
}

#[test]
fn a_damaged_source_gets_no_fix_and_no_panic() {
    let mut paths =
        Vec::from_iter(fs::read_dir(PROGRAMS).unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    let mut rng = Rng::with_seed(1707);
    for path in paths {
        let extension = path.extension().unwrap().to_str().unwrap();
        let Some(language) = Language::with_extension(extension) else { continue };
        let problem =
            named(path.file_name().unwrap().to_str().unwrap().split('.').next().unwrap()).unwrap();
        let code = damaged(&fs::read_to_string(&path).unwrap(), &mut rng);
        let source = Source::new(language, extension, code.as_bytes());
        let file = source.prepare(language, &problem).project.files.remove(0).name;
        let (line, error) =
            (rng.usize(1..=code.lines().count()), ERRORS[rng.usize(..ERRORS.len())]);
        let host = Failing {
            error: format!("{file}:{line}: error: {error}\n{error}"),
            is_refused: rng.bool(),
        };

        let judge = Judge::new(&problem).unwrap();
        let (outcome, program) = block_on(judge.check_and_keep(&host, &source)).unwrap();
        let mut tutor = Tutor::new(&judge, &host, Some(&source), program.as_ref());
        let mut diagnosis = block_on(tutor.explain(&outcome, true));
        block_on(tutor.hint(&outcome, &mut diagnosis));
        assert!(diagnosis.fix.is_none(), "{code}");
    }
}
