//! What a program printed for its own writer's eyes.

use crate::check::trial::Trial;
use crate::check::verdict::Verdict;
use crate::input::lenient_text;

/// How a runtime's own report of an error begins.
const REPORTS: [&str; 8] = [
    "Traceback (most recent",
    "Exception in thread ",
    "terminate called",
    "panicked at ",
    "panic: ",
    "Unhandled exception",
    "==ERROR",
    "runtime error: ",
];

/// A function's prints, all that came before a crash, and standard error without the runtime's
/// own words.
pub fn own_prints(trial: &Trial, is_function: bool) -> Vec<String> {
    let run = &trial.run;
    let printed = match is_function {
        true => &run.chatter[..],
        false if run.succeeded() || trial.verdict == Verdict::TooMuchOutput => &[],
        false => &run.output,
    };
    // Node begins its report with the path of the file.
    let is_report = |line: &str| {
        REPORTS.iter().any(|sign| line.contains(sign))
            || (!run.succeeded()
                && (line.contains("spirale-")
                    || line.starts_with("node:")
                    || line.starts_with("=====")
                    || line.starts_with("AddressSanitizer")))
    };
    let errors = run.errors.lines().take_while(|line| !is_report(line));
    let printed = lenient_text(printed);
    printed.lines().chain(errors).filter(|line| !line.trim().is_empty()).map(String::from).collect()
}
