//! The help and the errors of the argument parser, whose own words are English alone.

use std::io::Write;

use clap::error::{ContextKind, ErrorKind};
use spirale_text::error::{Error, Result};
use spirale_text::lang::{Lang, Phrase, Text};
use spirale_text::{indented, phrase, quoted, refusals};

use crate::locale::{either, lang};

/// Longer ones first, where one begins another.
const PARSERS_WORDS: [Text; 14] = [
    Text("Usage:", "사용법:"),
    Text("Commands:", "명령:"),
    Text("Arguments:", "인수:"),
    Text("Options:", "옵션:"),
    Text("[default: ", "[기본값: "),
    Text("[possible values: ", "[가능한 값: "),
    Text("[aliases: ", "[다른 이름: "),
    Text("[alias: ", "[다른 이름: "),
    Text("Print this message or the help of the given subcommand(s)", "도움말 보기"),
    Text("Print help for the subcommand(s)", "도움말을 볼 명령"),
    Text("Print help (see more with '--help')", "도움말 보기"),
    Text("Print help (see a summary with '-h')", "도움말 보기"),
    Text("Print help", "도움말 보기"),
    Text("Print version", "버전 보기"),
];

refusals! {
    enum UsageError {
        UnknownArgument { word: String, advice: Phrase } =>
            cause("{word} is not an option or an argument here",
                  "여기서 쓸 수 없는 옵션이나 인수입니다: {word}"),
            fix("{advice}", "{advice}");
        UnknownCommand { word: String, advice: Phrase } =>
            cause("there is no command {word}", "그런 명령은 없습니다: {word}"),
            fix("{advice}", "{advice}");
        WrongValue { option: String, word: String, advice: Phrase } =>
            cause("{option} cannot be {word}", "{option}에 쓸 수 없는 값입니다: {word}"),
            fix("{advice}", "{advice}");
        WrongCount { option: String, advice: Phrase } =>
            cause("{option} has too few values, or too many",
                  "{option}에 줄 값이 모자라거나 남습니다"),
            fix("{advice}", "{advice}");
        Missing { arguments: String, advice: Phrase } =>
            cause("the command also needs {arguments}", "빠진 인수가 있습니다: {arguments}"),
            fix("{advice}", "{advice}");
        Repeated { option: String } =>
            cause("{option} is given more than once", "{option} 옵션을 두 번 이상 주었습니다"),
            fix("give it once", "한 번만 주세요");
        Conflict { option: String, other: String } =>
            cause("{option} does not go with {other}",
                  "함께 쓸 수 없는 옵션입니다: {option}, {other}"),
            fix("give one of the two", "둘 중 하나만 주세요");
        NotUnicode =>
            cause("an argument is not valid Unicode", "유니코드로 읽을 수 없는 인수가 있습니다"),
            fix("set the terminal to UTF-8", "터미널의 인코딩을 UTF-8로 바꾸세요");
        Incomplete { advice: Phrase } =>
            cause("the command is not complete", "명령을 끝까지 적지 않았습니다"),
            fix("{advice}", "{advice}");
    }
}

/// The end of a command's help: `lines` are a command after `$`, and its output.
pub fn example(lines: &str) -> String {
    let heading = either("Example:\n", "예:\n");
    heading.to_owned() + indented(lines, "  ").trim_end()
}

pub fn print(help: &clap::builder::StyledStr) -> Result {
    Ok(anstream::stdout().write_all(translated(help).as_bytes())?)
}

fn translated(help: &clap::builder::StyledStr) -> String {
    let text = help.ansi().to_string();
    match lang() {
        Lang::En => text,
        Lang::Ko => PARSERS_WORDS.iter().fold(text, |text, words| text.replace(words.0, words.1)),
    }
}

/// Prints the help or the version if that is what stopped the parser.
pub fn answer(stop: &clap::Error) -> Result {
    match stop.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => print(&stop.render()),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            let _ = writeln!(anstream::stderr(), "{}", translated(&stop.render()));
            let advice = phrase!("add one of the commands above", "위의 명령 중 하나를 덧붙이세요");
            Err(UsageError::Incomplete { advice }.into())
        }
        _ => {
            let advice = lines(values_advice(stop).into_iter().chain(usage_advice(stop)));
            let option = stop.get(ContextKind::InvalidArg).map(ToString::to_string);
            Err(usage_error(stop, option.unwrap_or_default(), advice).into())
        }
    }
}

/// For words that a program has made, so with no usage line and no name of a value.
pub fn for_a_caller(stop: &clap::Error) -> Error {
    let option = stop.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let name = option.split(" <").next().unwrap_or_default().to_owned();
    usage_error(stop, name, lines(values_advice(stop))).into()
}

pub fn not_unicode() -> Error {
    UsageError::NotUnicode.into()
}

fn usage_error(stop: &clap::Error, option: String, advice: Phrase) -> UsageError {
    let part = |kind| stop.get(kind).map(ToString::to_string).unwrap_or_default();
    let value = part(ContextKind::InvalidValue);
    match stop.kind() {
        ErrorKind::UnknownArgument => UsageError::UnknownArgument { word: quoted(&option), advice },
        ErrorKind::InvalidSubcommand => UsageError::UnknownCommand {
            word: quoted(&part(ContextKind::InvalidSubcommand)),
            advice,
        },
        ErrorKind::InvalidValue | ErrorKind::ValueValidation if !value.is_empty() => {
            UsageError::WrongValue { option, word: quoted(&value), advice }
        }
        ErrorKind::InvalidValue
        | ErrorKind::TooFewValues
        | ErrorKind::TooManyValues
        | ErrorKind::WrongNumberOfValues => UsageError::WrongCount { option, advice },
        ErrorKind::MissingRequiredArgument => UsageError::Missing { arguments: option, advice },
        ErrorKind::ArgumentConflict => match part(ContextKind::PriorArg) {
            other if other == option => UsageError::Repeated { option },
            other => UsageError::Conflict { option, other },
        },
        ErrorKind::InvalidUtf8 => UsageError::NotUnicode,
        _ => UsageError::Incomplete { advice },
    }
}

fn values_advice(stop: &clap::Error) -> [Option<Phrase>; 2] {
    use ContextKind::{SuggestedArg, SuggestedSubcommand, SuggestedValue, ValidValue};
    let part = |kind| stop.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let nearest = [SuggestedArg, SuggestedSubcommand, SuggestedValue].into_iter().find_map(part);
    [
        nearest.map(|nearest| phrase!("the nearest is {nearest}", "가장 비슷한 것: {nearest}")),
        part(ValidValue).map(|all| phrase!("it can be {all}", "가능한 값: {all}")),
    ]
}

fn usage_advice(stop: &clap::Error) -> [Option<Phrase>; 2] {
    let usage = stop.get(ContextKind::Usage).map(ToString::to_string);
    let usage = usage.as_deref().map(|usage| usage.trim_start_matches("Usage:").trim());
    [
        (usage.filter(|usage| !usage.is_empty()))
            .map(|usage| phrase!("usage: {usage}", "사용법: {usage}")),
        Some(phrase!("--help lists the options", "--help를 붙이면 옵션을 모두 볼 수 있습니다")),
    ]
}

fn lines(lines: impl IntoIterator<Item = Option<Phrase>>) -> Phrase {
    let lines = Vec::from_iter(lines.into_iter().flatten());
    Phrase::new(|lang| lines.iter().flat_map(|line| [line.get(lang), "\n"]).collect())
}
