//! From whatever a learner calls a problem to the problem.

use spirale_text::error::Result;
use spirale_text::{quoted, refusals};

use crate::catalogue::{catalogue, with_id};
use crate::definition::Problem;

refusals! {
    enum NameError {
        NoSuchProblem { name: String, nearest: String } =>
            cause("there is no problem {name}", "그런 문제는 없습니다: {name}"),
            fix("the nearest is {nearest}; spirale problems lists them all",
                "가장 비슷한 문제는 {nearest}입니다. 전체 목록은 spirale problems로 보세요");
    }
}

pub fn named(name: &str) -> Result<Problem> {
    let lower = name.trim().to_lowercase();
    if let Some(problem) = with_id(&lower) {
        return problem;
    }
    let all = catalogue()?;
    // Where a name fits several, the oldest keeps it.
    if let Some(problem) = all.iter().find(|problem| is_named(problem, &lower)) {
        return Ok(problem.clone());
    }
    let distance = |problem: &&Problem| {
        let distance = |spelling| strsim::damerau_levenshtein(&lower, spelling);
        distance(&problem.id).min(distance(number_of(problem)))
    };
    let nearest = all.iter().min_by_key(distance).map(|problem| problem.id.clone());
    Err(NameError::NoSuchProblem { name: quoted(name), nearest: nearest.unwrap_or_default() }
        .into())
}

fn number_of(problem: &Problem) -> &str {
    problem.id.split_once('-').map_or("", |(_, number)| number)
}

pub(crate) fn squeezed(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase()
}

fn is_named(problem: &Problem, name: &str) -> bool {
    let (number, short) = (squeezed(number_of(problem)), squeezed(name.trim_end_matches('번')));
    short == number
        || short == squeezed(&problem.title)
        || problem.judge.names.iter().any(|judge| short.strip_prefix(judge) == Some(&number))
        || is_its_url(problem, name)
}

fn is_its_url(problem: &Problem, url: &str) -> bool {
    let Some((host, path)) = url.rsplit("://").next().and_then(|url| url.split_once('/')) else {
        return false;
    };
    // Codeforces writes 279A as 279/A or as 279/problem/A.
    let (path, number) = (path.replace("/problem/", "/"), number_of(problem));
    let parts: Vec<&str> = path.split(['/', '?', '&', '#']).collect();
    let names_it = |part: &&str| {
        [*part, part.trim_end_matches(".pdf"), part.trim_start_matches("code=")].contains(&number)
            || squeezed(part) == squeezed(&problem.title)
            || problem.url_keys.iter().any(|key| part.ends_with(key))
    };
    problem.judge.names.iter().any(|judge| host.contains(judge))
        && (parts.iter().any(names_it) || parts.windows(2).any(|pair| pair.concat() == number))
}
