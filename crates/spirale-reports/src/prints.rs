//! What a program printed for its own writer's eyes.

use spirale_judge::Verdict;
use spirale_judge::trial::Trial;
use spirale_text::input::lenient_text;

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
    let is_report = |line: &str| {
        REPORTS.iter().any(|sign| line.contains(sign))
            || (!run.succeeded()
                && (is_place_in_script(line)
                    || line.starts_with("node:")
                    || line.starts_with("=====")
                    || line.starts_with("AddressSanitizer")))
    };
    let errors = run.errors.lines().take_while(|line| !is_report(line));
    let printed = lenient_text(printed);
    printed.lines().chain(errors).filter(|line| !line.trim().is_empty()).map(String::from).collect()
}

/// Node begins its report with a line such as `main.js:3`.
fn is_place_in_script(line: &str) -> bool {
    line.rsplit_once(':').is_some_and(|(file, number)| {
        let is_script = [".js", ".cjs", ".mjs", ".ts"].iter().any(|end| file.ends_with(end));
        is_script && number.parse::<u32>().is_ok()
    })
}
