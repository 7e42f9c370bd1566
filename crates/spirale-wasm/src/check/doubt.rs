//! Where a browser differs from a judge and we cannot bridge it, the page gives no verdict.

use serde::Deserialize;
use spirale_text::error::Error;
use spirale_text::lang::Text;
use spirale_text::{printable, refusals};
use tsify::Tsify;

refusals! {
    pub enum DoubtError {
        CannotJudge { why: Text, detail: String } =>
            cause("This page cannot judge this program. {why}{detail}",
                  "이 페이지에서는 이 프로그램을 채점할 수 없습니다. {why}{detail}"),
            fix("That does not mean that it is wrong. Check it on your own computer.",
                "프로그램이 틀렸다는 뜻은 아닙니다. 내 컴퓨터에서 채점해 보세요.");
        HostFailed { why: String } =>
            cause("The program could not be run: {why}", "프로그램을 실행하지 못했습니다: {why}"),
            fix("Check your connection, and try again.", "인터넷 연결을 확인하고 다시 해 보세요.");
    }
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Doubt {
    Exceptions,
    Unsupported,
    Width,
    Memory,
    Stack,
    Speed,
}

impl Doubt {
    /// `detail` is in the compiler's or the runtime's own words.
    pub fn error(self, detail: &str) -> Error {
        let why = match self {
            Self::Exceptions => Text(
                "C++ in a browser has no exceptions.",
                "브라우저의 C++에서는 예외(try, throw)를 쓸 수 없습니다.",
            ),
            Self::Unsupported => Text(
                "It uses something that a judge may have, and the browser lacks.",
                "채점 서버에는 있을 수 있지만 브라우저에는 없는 기능을 씁니다.",
            ),
            Self::Width => Text(
                "A format does not fit its value here, where sizes and pointers have 32 bits.",
                "크기와 포인터가 32비트인 브라우저에서는 서식 문자열이 값과 맞지 않습니다.",
            ),
            Self::Memory => Text(
                "Its arrays come near the memory limit, which a browser cannot measure exactly.",
                "배열의 크기가 메모리 제한에 가까운데, 브라우저에서는 정확히 잴 수 없습니다.",
            ),
            Self::Stack => Text(
                "Its recursion is deeper than a browser's stack, which is smaller than a judge's.",
                "재귀가 깊어 브라우저의 스택이 넘칩니다. 채점 서버의 스택은 더 큽니다.",
            ),
            Self::Speed => Text(
                "It is a little too slow here, and a browser is slower than a judge.",
                "여기서는 시간 제한을 조금 넘기지만, 브라우저는 채점 서버보다 느립니다.",
            ),
        };
        let detail =
            if detail.is_empty() { String::new() } else { format!(" ({})", printable(detail)) };
        DoubtError::CannotJudge { why, detail }.into()
    }
}
