//! Takes one submission from the judge to its report.

use std::mem::replace;

use spirale_hints::{Diagnosis, Tutor};
use spirale_judge::Judge;
use spirale_judge::host::MEGABYTE;
use spirale_reports::Report;
use spirale_text::error::Result;
use spirale_text::lang::Lang;
use spirale_text::named::Named;

use super::stages::{Depth, Stage, advise};
use super::submission::Submission;
use crate::host::Machine;
use crate::shell;

pub struct Checker<'a> {
    pub judge: &'a Judge<'a>,
    pub lang: Lang,
    pub machine: &'a Machine,
    pub depth: Depth,
    pub shows_fix: bool,
    /// The problem, and below the options that vary it, as a shell would take them.
    pub problem_word: String,
    /// The same, without the folder of a problem's file.
    pub short_problem_word: String,
    pub variant_options: String,
}

impl<'a> Checker<'a> {
    pub fn report(
        &self,
        submission: &Submission,
        on_stage: &mut dyn FnMut(Stage, &mut Report) -> Result,
    ) -> Result<Report<'a>> {
        let (outcome, program) = submission.check_and_keep(self.judge, self.machine)?;
        let mut report = Report {
            judge: self.judge,
            outcome,
            diagnosis: Diagnosis::default(),
            shows_fix: self.shows_fix,
            lang: self.lang,
            source: submission.words().join(" "),
            is_command: submission.is_command(),
            repeat: None,
        };
        report.repeat =
            self.repeat_command(&report, submission, &self.problem_word, &submission.words());
        on_stage(Stage::Verdict, &mut report)?;
        // The search for a hint has a deadline, so what it finds would depend on the load.
        let searches = self.depth > Depth::Verdict && !report.is_accepted();
        let mut help = |machine: &Machine| {
            let tutor = Tutor::new(self.judge, machine, submission.code(), program.as_ref());
            advise(&mut report, tutor, self.depth, on_stage)
        };
        if searches { self.machine.alone(help) } else { help(self.machine) }?;
        Ok(report)
    }

    /// The report as a page for its student, who knows the source as `name`, and has none of the
    /// teacher's folders.
    pub fn page(&self, report: &mut Report, submission: &Submission, name: &str) -> String {
        let Submission::Source { path, .. } = submission else { return report.html() };
        let file = path.file_name().unwrap_or_default().to_string_lossy().into();
        let repeat = self.repeat_command(report, submission, &self.short_problem_word, &[file]);
        let own = (replace(&mut report.source, name.into()), replace(&mut report.repeat, repeat));
        let page = report.html();
        (report.source, report.repeat) = own;
        page
    }

    /// The command that runs just the failing input again. `words` name the program.
    fn repeat_command(
        &self,
        report: &Report,
        submission: &Submission,
        problem: &str,
        words: &[String],
    ) -> Option<String> {
        let (judge, input) = (self.judge, report.input_argument("\\n")?);
        // Double quotes work in every shell, and an input has nothing that they would expand.
        let mut options = format!("--input \"{input}\"{}", self.variant_options);
        options.extend(judge.time.map(|time| format!(" --time {}", time.as_secs_f64())));
        options.extend(judge.memory.map(|bytes| format!(" --memory {}", bytes.div_ceil(MEGABYTE))));
        if let Some(runtime) = judge.runtime.filter(|_| submission.is_python()) {
            options += &format!(" --runtime {}", runtime.name());
        }
        options.extend(judge.is_lenient.then_some(" --lenient"));
        let words = Vec::from_iter(words.iter().map(|word| shell::word(word))).join(" ");
        Some(match submission {
            Submission::Source { .. } => format!("spirale check {problem} {words} {options}"),
            Submission::Cell(_) => format!("%%spirale check {problem} {options}"),
            Submission::Command { .. } => format!("spirale check {problem} {options} -- {words}"),
        })
    }
}
