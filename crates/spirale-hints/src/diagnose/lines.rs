//! What can be said of any two outputs: the first line in which they differ.

use spirale_judge::compare::{lines, words};
use spirale_judge::trial::Trial;
use spirale_problems::Problem;
use spirale_text::input::lenient_text;
use spirale_text::lang::Phrase;
use spirale_text::{phrase, quoted};

/// A longer one would be cut short, perhaps before its difference.
const LONGEST_LINE: usize = 50;

fn first_unlike_word<'a>(
    problem: &Problem,
    due: &'a [u8],
    found: &'a [u8],
) -> Option<(usize, &'a [u8], &'a [u8])> {
    let mut pairs = (1..).zip(words(problem, due).zip(words(problem, found)));
    pairs.find(|(_, (due, found))| due != found).map(|(place, (due, found))| (place, due, found))
}

pub fn first_difference(problem: &Problem, trial: &Trial) -> Option<Phrase> {
    let output = trial.run.output.trim_ascii();
    let shown = |line: &[u8]| quoted(&lenient_text(line));
    if output.is_empty() {
        return Some(phrase!("It prints nothing.", "아무것도 출력하지 않습니다."));
    }
    if problem.is_function() {
        let (due, found) = (shown(trial.expected.trim_ascii()), shown(output));
        return Some(match output {
            b"null" | b"undefined" => {
                phrase!("The function returns nothing.", "함수가 아무것도 반환하지 않습니다.")
            }
            _ => phrase!(
                "The function should return {due}, and returns {found}.",
                "함수가 {due}[을] 반환해야 하는데 {found}[을] 반환합니다."
            ),
        });
    }
    let [mut right, mut printed] =
        [&trial.expected[..], &trial.run.output].map(|all| lines(problem, all));
    let pairs = std::iter::repeat_with(|| (right.next(), printed.next()));
    let (nth, pair) = (1..).zip(pairs).find(|(_, (a, b))| a != b || a.is_none())?;
    Some(match pair {
        (Some(b""), None) => {
            phrase!("The last line has no newline.", "마지막 줄 끝에 줄바꿈이 없습니다.")
        }
        (Some(due), None | Some(b"")) if printed.next().is_none() => {
            let due = shown(due);
            phrase!(
                "The output ends too soon: its line {nth}, {due}, is missing.",
                "출력이 일찍 끝납니다. {nth}번째 줄 {due}부터 빠졌습니다."
            )
        }
        (None | Some(b""), Some(found)) => {
            let found = shown(found);
            phrase!(
                "The whole answer is right, and then it goes on with {found}.",
                "답을 끝까지 맞게 출력한 다음에 {found}[이] 더 나옵니다."
            )
        }
        (Some(due), Some(found))
            if due.len() > LONGEST_LINE
                && let Some((place, due, found)) = first_unlike_word(problem, due, found) =>
        {
            let (due, found) = (shown(due), shown(found));
            phrase!(
                "In line {nth} of the output, value {place} should be {due}, and is {found}.",
                "출력의 {nth}번째 줄에서 {place}번째 값은 {due}[이] 나와야 하는데 {found}[이] \
                 나옵니다."
            )
        }
        (Some(due), found) => {
            let (due, found) = (shown(due), shown(found.unwrap_or_default()));
            phrase!(
                "Line {nth} of the output should be {due}, and is {found}.",
                "출력의 {nth}번째 줄에는 {due}[이] 나와야 하는데 {found}[이] 나옵니다."
            )
        }
        (None, None) => return None,
    })
}
