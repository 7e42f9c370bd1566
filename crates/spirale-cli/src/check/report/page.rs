//! One program's report, on one screen.

use anstyle::{AnsiColor, Style};
use spirale_tutor::say;
use spirale_tutor::text::{SCREEN_COLUMNS, wrap};

use super::Report;
use super::difference::{difference, fitted};
use crate::check::causes::Cause;
use crate::check::complaint::Complaint;
use crate::check::{MEGABYTE, Subject, Verdict};
use crate::error::printable;

const INPUT_LINES: usize = 4;
const LONGEST_MESSAGE: usize = 2 * SCREEN_COLUMNS;

impl Report<'_> {
    pub(super) fn page(&self, in_colour: bool) -> String {
        let (outcome, lang) = (&self.outcome, self.lang);
        let is_accepted = outcome.verdict == Verdict::Accepted;
        let colour = if is_accepted { AnsiColor::Green } else { AnsiColor::Red };
        let style = if in_colour { colour.on_default().bold() } else { Style::new() };
        let verdict = outcome.verdict.name().get(lang);
        let mut page = format!("{style}{verdict}{style:#}: {}\n", self.headline());
        if matches!(outcome.verdict, Verdict::Accepted | Verdict::TooSlow | Verdict::TooMuchMemory)
        {
            page += &self.usage();
        }
        if let (Some(failure), Some(input)) = (&outcome.failure, self.input()) {
            page += &say!(lang, "\ninput\n", "\n입력\n");
            page.extend(
                input
                    .lines()
                    .take(INPUT_LINES)
                    .map(|line| format!("  {}\n", fitted(line, SCREEN_COLUMNS - 2))),
            );
            page.extend(input.lines().nth(INPUT_LINES).map(|_| "  …\n"));
            let is_telling = failure.run.succeeded() || outcome.verdict == Verdict::TooMuchOutput;
            if outcome.verdict == Verdict::TooMuchOutput
                && failure.actual.len() <= failure.expected.len()
            {
                page += &say!(
                    lang,
                    "error\n  Its debug output does not end.\n",
                    "오류\n  디버그 출력이 끝나지 않습니다.\n"
                );
            } else if is_telling && !failure.passed() {
                page += &say!(lang, "output, with · for a space\n", "출력 (공백은 ·로 표시)\n");
                page += &difference(self.exam.problem, failure, lang, style);
            }
        }
        if let Some(complaint) = &outcome.complaint {
            page += &self.complaint(complaint);
        }

        let labelled = |label: String, text: String| {
            wrap(&fitted(&printable(&text), 2 * LONGEST_MESSAGE), &label, "  ")
        };
        let mut advice = String::new();
        advice.extend(outcome.causes.iter().map(|cause| match cause {
            Cause::JavaClass { .. } => {
                labelled(say!(lang, "note: ", "참고: "), cause.sentence(lang))
            }
            _ => labelled(say!(lang, "cause: ", "원인: "), cause.sentence(lang)),
        }));
        advice.extend(
            outcome
                .warnings
                .iter()
                .map(|one| labelled(say!(lang, "warning: ", "주의: "), self.warning(one))),
        );
        if matches!(self.subject, Subject::Command { .. })
            && outcome.verdict == Verdict::Crash
            && outcome.passed == 0
        {
            advice += &labelled(
                say!(lang, "note: ", "참고: "),
                say!(
                    lang,
                    "The command runs in a temporary folder, so a path inside a script must be a \
                     full one.",
                    "명령은 임시 폴더에서 실행되므로 스크립트 안의 경로는 절대 경로여야 합니다."
                ),
            );
        }
        if let Some(command) = self.repeat_command().map(|command| printable(&command)) {
            advice += &say!(lang, "repeat: {command}\n", "다시 실행: {command}\n");
        }
        if advice.is_empty() { page } else { page + "\n" + &advice }
    }

    fn headline(&self) -> String {
        let (id, cases, passed) =
            (self.exam.problem.id, self.exam.cases.len(), self.outcome.passed);
        match self.outcome.verdict {
            Verdict::DoesNotCompile => {
                say!(self.lang, "no case of {id} was run", "{id}의 케이스를 실행하지 못했습니다")
            }
            _ if self.exam.is_one_case => {
                say!(self.lang, "{id}, on the given input", "{id}, 주어진 입력 하나")
            }
            Verdict::Accepted => {
                say!(self.lang, "all {cases} cases of {id}", "{id}의 케이스 {cases}개 모두 통과")
            }
            _ => say!(
                self.lang,
                "{id}, after passing {passed} of {cases} cases",
                "{id}, 케이스 {cases}개 가운데 {passed}개 통과 후"
            ),
        }
    }

    fn usage(&self) -> String {
        let (outcome, lang) = (&self.outcome, self.lang);
        let (seconds, megabytes) =
            (outcome.limits.time.as_secs_f64(), outcome.limits.memory.div_ceil(MEGABYTE));
        let took = outcome.usage.time.as_secs_f64();
        let mut text = match outcome.verdict {
            Verdict::Accepted => say!(
                lang,
                "The slowest took {took:.2} s. ",
                "가장 느린 케이스는 {took:.2}초 걸렸습니다. "
            ),
            _ => String::new(),
        };
        text += &say!(
            lang,
            "The limits are {seconds} s and {megabytes} MB",
            "제한은 {seconds}초, {megabytes} MB입니다"
        );
        let is_overridden = self.exam.time.is_some() && self.exam.memory.is_some();
        if !is_overridden && self.exam.problem.resources.is_none() {
            text += &say!(
                lang,
                " (our own: the judge's are unconfirmed)",
                "(채점 사이트의 제한은 확인되지 않아 spirale가 정한 값)"
            );
        } else if !is_overridden && !self.subject.allowance().confirmed {
            text += &say!(
                lang,
                " (the allowance for this language is unconfirmed)",
                "(이 언어의 추가 시간과 메모리는 확인되지 않은 값)"
            );
        }
        wrap(&(text + "."), "  ", "  ")
    }

    fn complaint(&self, Complaint { message, line }: &Complaint) -> String {
        let mut text = say!(self.lang, "error\n", "오류\n");
        for part in message.lines() {
            let part = visible(part);
            let words: Vec<String> = fitted(&part, LONGEST_MESSAGE)
                .split(' ')
                .map(|word| fitted(word, SCREEN_COLUMNS - 2))
                .collect();
            text += &wrap(&words.join(" "), "  ", "  ");
        }
        if let Some((number, code)) = line {
            let code = visible(code);
            text += &fitted(
                &(say!(self.lang, "  line {number}: ", "  {number}번째 줄: ") + &code),
                SCREEN_COLUMNS,
            );
            text += "\n";
        }
        text
    }
}

/// Code that is pasted from a web page brings spaces that no compiler takes and no editor shows.
fn visible(text: &str) -> String {
    let hidden = ['\u{a0}', '\u{200b}', '\u{3000}', '\u{feff}'];
    let text = printable(&text.replace('\t', " "));
    hidden.iter().fold(text, |text, &c| text.replace(c, &c.escape_unicode().to_string()))
}
