use spirale_text::lang::Text;

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    WrongFormat,
    TooSlow,
    TooMuchMemory,
    TooMuchOutput,
    Crash,
    DoesNotCompile,
}

impl Verdict {
    /// The English is also the value in JSON and CSV, so it cannot change.
    pub fn name(self) -> Text {
        match self {
            Self::Accepted => Text("accepted", "맞았습니다"),
            Self::WrongAnswer => Text("wrong answer", "틀렸습니다"),
            Self::WrongFormat => Text("wrong format", "출력 형식 오류"),
            Self::TooSlow => Text("too slow", "시간 초과"),
            Self::TooMuchMemory => Text("too much memory", "메모리 초과"),
            Self::TooMuchOutput => Text("too much output", "출력 초과"),
            Self::Crash => Text("crash", "런타임 에러"),
            Self::DoesNotCompile => Text("does not compile", "컴파일 에러"),
        }
    }
}
