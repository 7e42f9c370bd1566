//! The languages that can be parsed, and how each spells the few things that we write in it.

use tree_sitter::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    Python,
    JavaScript,
    C,
    Cpp,
    Java,
}

impl Dialect {
    /// By the name of a [`Language`](spirale_judge::languages::Language).
    pub fn of(language: &str) -> Option<Self> {
        match language {
            "Python" | "PyPy" => Some(Self::Python),
            "JavaScript" => Some(Self::JavaScript),
            "C" => Some(Self::C),
            "C++" => Some(Self::Cpp),
            "Java" => Some(Self::Java),
            _ => None,
        }
    }

    pub(super) fn grammar(self) -> Language {
        match self {
            Self::Python => tree_sitter_python::LANGUAGE.into(),
            Self::JavaScript => tree_sitter_javascript::LANGUAGE.into(),
            Self::C => tree_sitter_c::LANGUAGE.into(),
            Self::Cpp => tree_sitter_cpp::LANGUAGE.into(),
            Self::Java => tree_sitter_java::LANGUAGE.into(),
        }
    }

    pub fn is_python(self) -> bool {
        self == Self::Python
    }

    /// Its variables have no declared types.
    pub fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub fn and(self) -> &'static str {
        if self.is_python() { "and" } else { "&&" }
    }

    pub fn or(self) -> &'static str {
        if self.is_python() { "or" } else { "||" }
    }

    pub fn not(self, test: &str) -> String {
        if self.is_python() { format!("not ({test})") } else { format!("!({test})") }
    }

    /// `==` or `!=`, as a careful writer spells it.
    pub fn equality(self, operator: &str) -> String {
        operator.to_owned() + if self == Self::JavaScript { "=" } else { "" }
    }

    /// A call of `abs`, `max` and the like.
    pub fn math(self, function: &str, arguments: &str) -> String {
        let owner = if matches!(self, Self::JavaScript | Self::Java) { "Math." } else { "" };
        format!("{owner}{function}({arguments})")
    }

    pub fn statement(self, expression: &str) -> String {
        expression.to_owned() + if self.is_python() { "" } else { ";" }
    }

    /// `sign` is `+` or `-`.
    pub fn count(self, variable: &str, sign: &str) -> String {
        if self.is_python() {
            format!("{variable} {sign}= 1")
        } else {
            format!("{variable}{sign}{sign};")
        }
    }

    /// `body` is at the left margin, as is the result.
    pub fn if_then(self, test: &str, body: &str) -> String {
        let indented = body.replace('\n', "\n    ");
        match (self.is_python(), body.contains('\n') || body.starts_with("if")) {
            (true, _) => format!("if {test}:\n    {indented}"),
            (false, true) => format!("if ({test}) {{\n    {indented}\n}}"),
            (false, false) => format!("if ({test}) {body}"),
        }
    }
}
