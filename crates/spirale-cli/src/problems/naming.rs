//! From whatever a learner calls a problem to the problem.

use super::{PROBLEMS, Problem};
use crate::error::{Result, quoted, refuse};

/// Parts of URLs that do not hold the problem's number.
const URL_KEYS: [(&str, &str); 3] = [
    ("wr_id=980", "jungol-1707"),
    ("av5pobmqapodfauq", "swea-1954"),
    ("problem=1861", "uva-10920"),
];

pub fn named(name: &str) -> Result<&'static Problem> {
    let lower = name.trim().to_lowercase();
    let matching: Vec<_> =
        PROBLEMS.iter().copied().filter(|problem| is_named(problem, &lower)).collect();
    if let [problem] = matching[..] {
        return Ok(problem);
    }
    let distance = |problem: &&&Problem| {
        let bare = problem.id.split_once('-').map_or("", |(_, number)| number);
        strsim::damerau_levenshtein(&lower, problem.id)
            .min(strsim::damerau_levenshtein(&lower, bare))
    };
    let nearest = PROBLEMS.iter().min_by_key(distance).map_or("", |problem| problem.id);
    refuse!("there is no problem {}", quoted(name); "the nearest is {nearest}; spirale problems lists them all")
}

fn is_named(problem: &Problem, name: &str) -> bool {
    let number = problem.id.split_once('-').map_or("", |(_, number)| number);
    let squeezed = |text: &str| {
        text.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase()
    };
    let short = squeezed(name.trim_end_matches('번'));
    let judge = problem.judge.names;
    if short == number
        || short == squeezed(problem.title)
        || judge.iter().any(|judge| short.strip_prefix(judge) == Some(number))
    {
        return true;
    }
    let Some((host, path)) = name.rsplit("://").next().and_then(|url| url.split_once('/')) else {
        return false;
    };
    // Codeforces writes 279A as 279/A or as 279/problem/A.
    let path = path.replace("/problem/", "/");
    let parts: Vec<&str> = path.split(['/', '?', '&', '#']).collect();
    let has_number = |part: &&str| {
        [*part, part.trim_end_matches(".pdf"), part.trim_start_matches("code=")].contains(&number)
    };
    judge.iter().any(|judge| host.contains(judge))
        && (parts.iter().any(|part| has_number(part) || squeezed(part) == squeezed(problem.title))
            || parts.windows(2).any(|pair| pair.concat() == number)
            || URL_KEYS
                .iter()
                .any(|&(key, id)| id == problem.id && parts.iter().any(|part| part.ends_with(key))))
}
