//! Takes one submission from its exam to its report.

use spirale_tutor::check::host::MEGABYTE;
use spirale_tutor::check::{Advice, Exam, Report, Tutor};
use spirale_tutor::error::Result;
use spirale_tutor::lang::Lang;
use spirale_tutor::named::Named;

use super::stages::{Depth, Stage, advise};
use super::submission::Submission;
use crate::host::Machine;

use crate::shell;

pub struct Examiner<'a> {
    pub exam: &'a Exam<'a>,
    pub lang: Lang,
    pub machine: &'a Machine,
    pub depth: Depth,
    pub shows_fix: bool,
    /// The problem, and the options that vary it, as a shell would take them.
    pub problem_word: String,
    pub variant_options: String,
}

impl<'a> Examiner<'a> {
    pub fn report(
        &self,
        submission: &Submission,
        on_stage: &mut dyn FnMut(Stage, &Report) -> Result,
    ) -> Result<Report<'a>> {
        let (outcome, program) = submission.sit(self.exam, self.machine)?;
        let mut report = Report {
            exam: self.exam,
            outcome,
            advice: Advice::default(),
            shows_fix: self.shows_fix,
            lang: self.lang,
            source: submission.words().join(" "),
            is_command: submission.is_command(),
            repeat: None,
        };
        report.repeat =
            report.input_argument("\\n").map(|input| self.repeat_command(submission, &input));
        // The search for a hint has a deadline, so what it finds would depend on the load.
        let searches = self.depth > Depth::Verdict && !report.is_accepted();
        let mut help = |machine: &Machine| {
            let tutor = Tutor::new(self.exam, machine, submission.code(), program.as_ref());
            advise(&mut report, tutor, self.depth, on_stage)
        };
        if searches { self.machine.alone(help) } else { help(self.machine) }?;
        Ok(report)
    }

    /// The command that runs just `input` again.
    fn repeat_command(&self, submission: &Submission, input: &str) -> String {
        let (exam, problem) = (self.exam, &self.problem_word);
        // Double quotes work in every shell, and an input has nothing that they would expand.
        let mut options = format!("--input \"{input}\"{}", self.variant_options);
        options.extend(exam.time.map(|time| format!(" --time {}", time.as_secs_f64())));
        options.extend(exam.memory.map(|bytes| format!(" --memory {}", bytes.div_ceil(MEGABYTE))));
        if let Some(runtime) = exam.runtime.filter(|_| submission.is_python()) {
            options += &format!(" --runtime {}", runtime.name());
        }
        options.extend(exam.is_lenient.then_some(" --lenient"));
        let words =
            Vec::from_iter(submission.words().iter().map(|word| shell::word(word))).join(" ");
        match submission {
            Submission::Source { .. } => format!("spirale check {problem} {words} {options}"),
            Submission::Cell(_) => format!("%%spirale check {problem} {options}"),
            Submission::Command { .. } => format!("spirale check {problem} {options} -- {words}"),
        }
    }
}
