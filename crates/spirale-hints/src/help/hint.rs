//! Words a fix as a hint, which leaves the fixing to the learner.

use spirale_text::lang::Phrase;
use spirale_text::phrase;

use super::diagnosis::{Fix, Hint};
use crate::search::FoundFix;

pub fn of_found_fix(FoundFix { mut steps, is_complete }: FoundFix) -> Option<(Hint, Option<Fix>)> {
    let first = steps.first()?;
    let (line, mut others) = (first.lines[0], first.lines[1..].to_vec());
    others.retain(|&other| other != line);
    others.sort_unstable();
    others.dedup();
    let list = Vec::from_iter(others.iter().map(usize::to_string)).join(", ");
    let reach = match others.len() {
        0 => None,
        1 => Some(phrase!("Look at line {list} too.", "{list}번째 줄도 함께 보세요.")),
        _ => Some(phrase!("Look at lines {list} too.", "{list}번째 줄도 함께 보세요.")),
    };
    let is_one_place =
        steps.iter().all(|step| step.lines.iter().all(|one| first.lines.contains(one)));
    let proof = match (is_complete, is_one_place) {
        (true, true) => phrase!(
            "With a small change here, every case passes.",
            "여기를 조금만 고치면 모든 테스트를 통과합니다."
        ),
        (true, _) => phrase!(
            "Another fault remains after this one, so check again once it is fixed.",
            "이것 말고도 고칠 곳이 더 있습니다. 여기를 고친 뒤 다시 채점해 보세요."
        ),
        (false, _) => phrase!(
            "A small change here gets the program further, but none was found that fixes all of \
             it. Check again once it is made.",
            "여기를 고치면 지금보다 나아지지만, 전부 고치는 방법은 찾지 못했습니다. 고친 뒤 다시 \
             채점해 보세요."
        ),
    };
    let sentences = Vec::from_iter([first.hint.clone()].into_iter().chain(reach).chain([proof]));
    let rules = steps.iter().map(|step| step.rule).collect();
    let fix = steps.pop().filter(|_| is_complete).map(|last| Fix { code: last.code });
    Some((Hint { line, message: Phrase::joined(&sentences, " "), rules }, fix))
}
