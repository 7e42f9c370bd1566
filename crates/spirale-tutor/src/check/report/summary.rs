//! What every form of a report draws on.

use crate::check::exam::Exam;
use crate::check::outcome::{Outcome, Warning};
use crate::lang::{Lang, Text};
use crate::say;

/// The English is also the header in CSV, so it cannot change.
pub const COLUMNS: [Text; 6] = [
    Text("source", "소스"),
    Text("verdict", "결과"),
    Text("passed", "통과"),
    Text("cases", "전체"),
    Text("input", "입력"),
    Text("causes", "원인"),
];

const LONGEST_INPUT: usize = 500;

pub struct Report<'a> {
    pub exam: &'a Exam<'a>,
    pub outcome: Outcome,
    pub lang: Lang,
    /// The file's name, or the command.
    pub source: String,
    pub is_command: bool,
    /// The command that runs just the failing case again.
    pub repeat: Option<String>,
}

impl Report<'_> {
    pub(super) fn input(&self) -> Option<String> {
        self.outcome.failure.as_ref().map(|failure| self.exam.problem.input_text(&failure.case))
    }

    /// For `--input`: the input on one line, or the name of the case that it was shrunk from if
    /// that is too long.
    pub fn input_argument(&self) -> Option<String> {
        let input = self.input()?.split_whitespace().collect::<Vec<_>>().join(" ");
        if input.len() <= LONGEST_INPUT {
            return Some(input);
        }
        let place = self.outcome.passed;
        self.exam.cases.get(place).filter(|_| !self.exam.is_one_case).map(|test| test.name(place))
    }

    /// Under [`COLUMNS`].
    pub fn row(&self, lang: Lang) -> [String; 6] {
        let Outcome { verdict, passed, causes, .. } = &self.outcome;
        [
            self.source.clone(),
            verdict.name().get(lang).into(),
            passed.to_string(),
            self.exam.cases.len().to_string(),
            self.input_argument().unwrap_or_default(),
            causes.iter().map(|cause| cause.id()).collect::<Vec<_>>().join(" "),
        ]
    }

    pub(super) fn warning(&self, warning: &Warning) -> String {
        match warning {
            Warning::NearTimeLimit => say!(
                self.lang,
                "The slowest case is near the time limit, and the judge's machine may be slower \
                 than this one.",
                "실행 시간이 제한에 가까운 테스트가 있습니다. 채점 서버는 이 컴퓨터보다 느릴 수 \
                 있습니다."
            ),
            Warning::Undefined(complaint) => {
                let message = complaint.message.get(self.lang);
                let line = complaint.line.as_ref().map_or(0, |line| line.number);
                say!(
                    self.lang,
                    "Line {line} has undefined behaviour, which changed no answer here: {message}",
                    "{line}번째 줄은 컴퓨터에 따라 다르게 동작할 수 있습니다. 여기서는 답이 \
                     달라지지 않았습니다: {message}"
                )
            }
            Warning::NotSanitized => say!(
                self.lang,
                "The sanitizers could not run every case here, so an overrun may have gone unseen.",
                "메모리 검사(새니타이저)를 끝까지 하지 못했습니다. 배열 범위를 벗어나는 오류를 \
                 놓쳤을 \
                 수 있습니다."
            ),
        }
    }
}
