//! A changed source, and what to tell the learner about the change.

use spirale_text::lang::{Phrase, Text};
use spirale_text::{fitted, printable};

const LONGEST_SUBJECT: usize = 44;

/// An edit mends it where the language takes `=` in a test, and a rewrite where it does not.
pub const ASSIGNS: Slip =
    Slip::new(1, "Does {} compare, or assign?", "{} 부분이 비교인지 대입인지 확인하세요.");

/// A kind of fault.
pub struct Slip {
    /// How far-fetched it is, from 1 for a slip that every beginner makes. Of two mends, the
    /// cheaper is more likely what the learner meant.
    pub cost: u32,
    /// It points at the fault, and leaves the mend to the learner. `{}` is the code concerned.
    pub nudge: Text,
}

impl Slip {
    pub const fn new(cost: u32, english: &'static str, korean: &'static str) -> Self {
        Self { cost, nudge: Text(english, korean) }
    }

    pub fn about(&self, subject: &str) -> Phrase {
        let words = Vec::from_iter(subject.split_whitespace()).join(" ");
        let subject = format!("`{}`", fitted(&printable(&words), LONGEST_SUBJECT));
        Phrase::new(|lang| self.nudge.get(lang).replace("{}", &subject))
    }
}

#[derive(Clone)]
pub struct Candidate {
    pub code: String,
    /// The first is the one to name.
    pub lines: Vec<usize>,
    pub nudge: Phrase,
    pub cost: u32,
    /// It makes an array larger, which could be only a place for a stray index to land.
    pub grows_array: bool,
}

/// In the lab it must need no header. [`with_headers`] puts it as a person would.
pub fn memset(array: &str, value: i8) -> String {
    format!("__builtin_memset({array}, {value}, sizeof {array});")
}

pub fn with_headers(code: String) -> String {
    if !code.contains("__builtin_memset") {
        return code;
    }
    let has_header = ["string.h", "cstring", "stdc++"].iter().any(|name| code.contains(name));
    let header = if has_header { "" } else { "#include <string.h>\n" };
    header.to_owned() + &code.replace("__builtin_memset", "memset")
}
