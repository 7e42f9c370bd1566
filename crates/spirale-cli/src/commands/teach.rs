//! `explain PROBLEM`.

use clap::Args;
use serde::Deserialize;
use spirale_lessons::{LessonRequest, Tutorial};
use spirale_text::error::Result;

use super::lesson_output::LessonOptions;
use crate::args::{VariantOptions, one_case, problem_word};
use crate::locale::either;

#[derive(Args, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Teach {
    #[arg(required = true, help = either(
        "The problem to learn, such as boj-1913, or a .toml file; spirale problems lists them",
        "배울 문제. boj-1913 같은 문제 이름이나 .toml 문제 파일. 목록은 spirale problems",
    ))]
    problem: Option<String>,
    #[arg(long, value_name = "NAME", help = either(
        "One of the methods that the lesson lists [default: the first]",
        "풀이에 나오는 방법 중 하나 [기본값: 첫 번째 방법]",
    ))]
    method: Option<String>,
    #[arg(long, allow_hyphen_values = true, help = either(
        "Work this input: its text, a file, or a case's name [default: the problem's example]",
        "예제 대신 풀어 볼 입력: 입력 내용, 파일 또는 테스트 이름 [기본값: 문제의 예제]",
    ))]
    input: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    variant: VariantOptions,
    #[command(flatten)]
    #[serde(flatten)]
    pub output: LessonOptions,
}

impl Teach {
    pub fn tutorial(&self) -> Result<Tutorial> {
        let name = self.problem.as_deref().unwrap_or_default();
        let problem = self.variant.problem(name)?;
        self.output.file.refuse_to_replace([name].into_iter().chain(self.input.as_deref()))?;
        let request = LessonRequest {
            method: self.method.as_deref(),
            code: self.output.language()?,
            case: self.input.as_deref().map(|input| one_case(&problem, input)).transpose()?,
            argument: &problem_word(name, &problem),
            options: &self.variant.overrides()?.options(),
        };
        request.tutorial(&problem)
    }
}
