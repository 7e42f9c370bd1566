//! What went wrong, and what to do about it, in the reader's language.
//!
//! Each part of the product lists its causes in an enum of its own, with [`refusals!`].

use std::any::Any;
use std::fmt::Debug;
use std::io;

use crate::lang::{Lang, Phrase, Text, Worded};
use crate::setting::{Mention, word_settings};
use crate::{phrase, printable_lines, say};

pub type Result<T = ()> = std::result::Result<T, Error>;

pub trait Refusal: Any + Debug + Send + Sync {
    fn cause(&self, lang: Lang) -> String;

    /// The way out. It may have several lines, or none.
    fn fix(&self, lang: Lang) -> String;
}

/// Declares an enum that is a [`Refusal`]. Each variant has its cause and its fix, in English and
/// in Korean, and these can name its fields, which must be [`Worded`].
#[macro_export]
macro_rules! refusals {
    ($(#[$about:meta])* $visibility:vis enum $name:ident {$(
        $(#[$variant_about:meta])*
        $variant:ident $({ $($field:ident: $kind:ty),+ })? =>
            cause($cause_en:literal, $cause_ko:literal),
            fix($fix_en:literal, $fix_ko:literal);
    )+}) => {
        $(#[$about])*
        #[derive(Debug)]
        $visibility enum $name {
            $($(#[$variant_about])* $variant $({ $($field: $kind),+ })?,)+
        }

        #[allow(unused_variables, reason = "a field may be in the cause alone, or in the fix")]
        impl $crate::error::Refusal for $name {
            fn cause(&self, lang: $crate::lang::Lang) -> String {
                match self {$(Self::$variant $({ $($field),+ })? => {
                    $($(let $field = $crate::lang::Worded::worded($field, lang);)+)?
                    $crate::say!(lang, $cause_en, $cause_ko)
                })+}
            }

            fn fix(&self, lang: $crate::lang::Lang) -> String {
                match self {$(Self::$variant $({ $($field),+ })? => {
                    $($(let $field = $crate::lang::Worded::worded($field, lang);)+)?
                    $crate::say!(lang, $fix_en, $fix_ko)
                })+}
            }
        }
    };
}

/// Any [`Refusal`], with where it happened. It is one pointer, since hot loops return it.
#[derive(Debug)]
pub struct Error(Box<Placed>);

#[derive(Debug)]
struct Placed {
    /// Innermost first: a key, then its line, then the file.
    places: Vec<Phrase>,
    refusal: Box<dyn Refusal>,
}

impl Error {
    pub fn on_line(self, line: u64) -> Self {
        self.about(phrase!("line {line}", "{line}번째 줄"))
    }

    pub fn about(mut self, place: impl Worded) -> Self {
        self.0.places.push(Phrase::of(place));
        self
    }

    /// For a caller whose own place says more.
    pub fn without_places(mut self) -> Self {
        self.0.places.clear();
        self
    }

    pub fn refusal<R: Refusal>(&self) -> Option<&R> {
        (&*self.0.refusal as &dyn Any).downcast_ref()
    }

    /// The reader of our output has gone, as with `| head`.
    pub fn is_closed_pipe(&self) -> bool {
        self.refusal::<IoError>().is_some_and(|io| io.error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Without its places or its fix. Its settings are not yet worded.
    pub fn cause(&self) -> Phrase {
        Phrase::new(|lang| self.0.refusal.cause(lang))
    }

    /// For a command line.
    pub fn message(&self, lang: Lang) -> String {
        self.message_with(lang, |setting| setting.as_option())
    }

    /// The places and the cause on one line, and the fix indented below. Safe for a terminal.
    pub fn message_with(&self, lang: Lang, word_setting: impl Fn(&Mention) -> String) -> String {
        let Placed { places, refusal } = &*self.0;
        let mut message: String = places.iter().rev().flat_map(|at| [at.get(lang), ": "]).collect();
        message += &refusal.cause(lang);
        message.extend(refusal.fix(lang).lines().flat_map(|line| ["\n  ", line]));
        printable_lines(&word_settings(&message, word_setting))
    }

    pub fn io(action: Action, what: impl Worded, error: io::Error) -> Self {
        // A reader or a writer of ours may have put its own refusal inside.
        error
            .downcast()
            .unwrap_or_else(|error| IoError { action, what: Phrase::of(what), error }.into())
    }
}

impl<R: Refusal> From<R> for Error {
    #[cold]
    fn from(refusal: R) -> Self {
        Self(Box::new(Placed { places: Vec::new(), refusal: Box::new(refusal) }))
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}

/// `?` on a write. Reads name their source with [`Error::io`].
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::io(Action::Write, Text("the output", "출력"), error)
    }
}

/// For what has already been ruled out with a better message.
impl Refusal for spirale::Error {
    fn cause(&self, lang: Lang) -> String {
        say!(lang, "{self}", "소용돌이의 크기나 범위에 맞지 않는 값입니다")
    }

    fn fix(&self, _: Lang) -> String {
        String::new()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Read,
    Write,
    Make,
    Run,
}

#[derive(Debug)]
struct IoError {
    action: Action,
    what: Phrase,
    error: io::Error,
}

impl Refusal for IoError {
    fn cause(&self, lang: Lang) -> String {
        let (what, why) = (self.what.get(lang), self.error.worded(lang));
        match self.action {
            Action::Read => {
                say!(lang, "cannot read {what}: {why}", "{what}[을] 읽을 수 없습니다: {why}")
            }
            Action::Write => {
                say!(lang, "cannot write {what}: {why}", "{what}[을] 쓸 수 없습니다: {why}")
            }
            Action::Make => {
                say!(lang, "cannot make {what}: {why}", "{what}[을] 만들 수 없습니다: {why}")
            }
            Action::Run => {
                say!(lang, "cannot run {what}: {why}", "{what}[을] 실행할 수 없습니다: {why}")
            }
        }
    }

    fn fix(&self, lang: Lang) -> String {
        use io::ErrorKind::*;
        let fix = match self.error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => Text(
                "free some space, or write to another disk",
                "공간을 비우거나 다른 디스크에 저장하세요",
            ),
            NotFound | NotADirectory => Text(
                "check the name, and that its folder exists",
                "이름이 맞는지, 그 폴더가 있는지 확인하세요",
            ),
            IsADirectory => Text("name a file, not a folder", "폴더 말고 파일 이름을 적으세요"),
            PermissionDenied | ReadOnlyFilesystem => Text(
                "check its permissions, or choose another place",
                "권한을 확인하거나 다른 곳을 고르세요",
            ),
            _ => Text("", ""),
        };
        fix.worded(lang)
    }
}

/// The system's own words are English, so the common ones are translated here.
impl Worded for io::Error {
    fn worded(&self, lang: Lang) -> String {
        use io::ErrorKind::*;
        let korean = match self.kind() {
            StorageFull | QuotaExceeded => "디스크에 남은 공간이 없습니다",
            FileTooLarge => "파일이 너무 큽니다",
            NotFound => "그런 파일이나 폴더가 없습니다",
            NotADirectory => "경로 중간에 폴더가 아닌 것이 있습니다",
            IsADirectory => "파일이 아니라 폴더입니다",
            AlreadyExists => "같은 이름이 이미 있습니다",
            PermissionDenied => "권한이 없습니다",
            ReadOnlyFilesystem => "읽기 전용 디스크입니다",
            InvalidFilename => "쓸 수 없는 파일 이름입니다",
            OutOfMemory => "메모리가 모자랍니다",
            _ => return self.to_string(),
        };
        say!(lang, "{self}", "{korean}")
    }
}
