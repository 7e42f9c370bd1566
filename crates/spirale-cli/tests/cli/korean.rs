//! With a Korean locale, everything that is said to a person is Korean.

use std::fs;

use crate::run::{Ran, assert_says, feed, spirale};

pub fn in_korean(command: &mut std::process::Command, input: &str) -> Ran {
    feed(command.env("LC_ALL", "ko_KR.UTF-8"), input)
}

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// Every line of a message has Hangul, but for the samples that are indented further.
#[track_caller]
pub fn assert_korean(text: &str) {
    let mut lines = text.lines().filter(|line| !line.starts_with("    "));
    assert!(!text.is_empty() && lines.all(has_hangul), "{text}");
}

fn assert_help_is_korean(command: &str) {
    let help = in_korean(&mut spirale(&format!("{command} --help")), "").done();
    let (options, _) = help.split_once("예:\n").unwrap();
    assert_korean(
        &options
            .lines()
            .filter(|line| !line.is_empty() && !line.trim().starts_with("spirale explain ["))
            .map(str::trim)
            .collect::<Vec<_>>()
            .join("\n"),
    );
    for english in ["default", "possible", "alias", "Print"] {
        assert!(!options.contains(english), "{help}");
    }
    let commands =
        options.split_once("명령:\n").map_or("", |(_, rest)| rest.split("\n\n").next().unwrap());
    let names = commands.lines().filter_map(|line| line.split_whitespace().next());
    names
        .filter(|name| *name != "help")
        .for_each(|name| assert_help_is_korean(&format!("{command} {name}")));
}

#[test]
fn every_line_of_the_help_is_korean() {
    assert_help_is_korean("");
}

#[test]
fn notes_and_legends_are_korean() {
    assert_korean(&in_korean(&mut spirale("solve boj-1913"), "1 1").errors);
    assert_korean(&in_korean(&mut spirale("unroll"), "1, 2\n3, 4\n").errors);
    let folder = tempfile::tempdir().unwrap();
    let draw = "draw grid 4 --mark primes --mark multiples:3 -o a.svg";
    in_korean(spirale(draw).current_dir(&folder), "").done();
    assert_says(
        &fs::read_to_string(folder.path().join("a.svg")).unwrap(),
        &[">소수<", ">3의 배수<"],
    );
}

#[test]
fn the_option_outranks_language_which_outranks_lang() {
    for (arguments, language, lang, is_korean) in [
        ("grid 0", "ko:en", "en_US.UTF-8", true),
        ("grid 0", "en_GB:ko", "ko_KR.UTF-8", false),
        ("grid 0", "fr:ko_KR", "C.UTF-8", true),
        ("grid 0", "", "ko_KR.UTF-8", true),
        ("grid 0 --lang en", "ko", "ko_KR.UTF-8", false),
        ("--lang=ko grid 0", "en", "en_US.UTF-8", true),
        ("completions --lang ko", "en", "en_US.UTF-8", true),
    ] {
        let mut command = spirale(arguments);
        command
            .env_remove("LC_ALL")
            .env_remove("LC_MESSAGES")
            .env("LANGUAGE", language)
            .env("LANG", lang);
        assert_eq!(
            has_hangul(&feed(&mut command, "").errors),
            is_korean,
            "{arguments} {language} {lang}"
        );
    }
}
