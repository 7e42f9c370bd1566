//! Chooses the input that shows a fault best, and the account that fits its output.

use spirale_judge::runner::Runner;
use spirale_judge::trial::Trial;
use spirale_judge::{Host, Verdict, free_path};
use spirale_problems::content::Content;
use spirale_problems::{Body, Problem};
use spirale_text::error::Result;
use spirale_text::lang::Phrase;
use spirale_text::{phrase, say};

use super::account::{Account, told};
use super::board::Board;
use super::formula::{Probes, excess_clause, excesses};
use super::lines::first_difference;
use super::walk::Walk;
use super::{format, grid, rotation};

/// A larger output gets only its first difference: no one would follow its path.
const MOST_CELLS: u128 = 2_500;

pub struct Departure {
    pub account: Account,
    /// The run that the account is of, where the smallest failure hides the pattern.
    pub second: Option<Trial>,
    /// The positions that the program gives for one number after another.
    pub probed: Option<Walk>,
}

pub fn has_output(trial: &Trial) -> bool {
    matches!(trial.verdict, Verdict::WrongAnswer | Verdict::WrongFormat)
}

/// `None` for a run that did not get as far as an answer. `quick` may run a copy of the program,
/// and is believed if it fails in just the same way. An input that `is_given` by the user is the
/// only one to be shown.
pub async fn inquire(
    runner: Runner<'_, impl Host>,
    quick: Runner<'_, impl Host>,
    failure: &Trial,
    is_given: bool,
) -> Result<Option<Departure>> {
    let problem = runner.problem;
    let Some(account) = account_of(problem, failure) else { return Ok(None) };
    let mut departure = Departure { account, second: None, probed: None };
    if departure.account.is_telling || failure.run.output.trim_ascii().is_empty() {
        return Ok(Some(departure));
    }
    let (parsed, part) = (failure.parsed(problem), departure.account.focus.part);
    if parsed.right.get(part).is_some_and(|right| !right.is_of_cells()) {
        if !probe(quick, failure, &mut departure).await? {
            probe(runner, failure, &mut departure).await?;
        }
        return Ok(Some(departure));
    }
    let mut fallback = None;
    for case in
        problem.telling_cases().into_iter().filter(|case| !is_given && *case != failure.case)
    {
        let trial = runner.attempt(&case).await?;
        if trial.verdict == Verdict::TooSlow {
            break;
        }
        let Some(account) = account_of(problem, &trial) else { continue };
        let second = Departure { account, second: Some(trial), probed: None };
        if second.account.is_telling {
            return Ok(Some(second));
        }
        fallback = fallback.or(Some(second).filter(|_| problem.cells(&failure.case) < 4));
    }
    Ok(fallback.or(Some(departure)))
}

/// Whether the runs could be believed.
async fn probe(
    runner: Runner<'_, impl Host>,
    failure: &Trial,
    departure: &mut Departure,
) -> Result<bool> {
    let problem = runner.problem;
    let Some((varied, mut cases)) = problem.formula_probes() else { return Ok(true) };
    cases.push(failure.case.clone());
    let Some(mut trials) = runner.attempt_all(&cases).await? else { return Ok(false) };
    if trials.pop().is_none_or(|again| again.run.output != failure.run.output) {
        return Ok(false);
    }
    let part = departure.account.focus.part % problem.questions.len();
    let probes = Probes { problem, varied, trials: &trials, part };
    let message = &mut departure.account.message;
    *message = told([Some(message.clone()), probes.pattern()]);
    let is_of_cells = |walk: &Walk| walk.right.iter().all(|stop| stop.cell.is_some());
    departure.probed =
        probes.walk().filter(|walk| walk.right_steps() < walk.right.len() && is_of_cells(walk));
    Ok(true)
}

fn account_of(problem: &Problem, trial: &Trial) -> Option<Account> {
    if !has_output(trial) {
        return None;
    }
    if problem.takes_any_path() {
        let flaw = free_path::flaw(&trial.expected, &trial.run.output)?;
        let mut account = Account::telling(flaw.message);
        account.marks.wrong = flaw.cells;
        return Some(account);
    }
    let plain = || first_difference(problem, trial).map(Account::plain);
    if problem.cells(&trial.case) > MOST_CELLS {
        return format::account(problem, trial).or_else(plain);
    }
    format::account(problem, trial).or_else(|| of_first_wrong_part(problem, trial)).or_else(plain)
}

fn of_first_wrong_part(problem: &Problem, trial: &Trial) -> Option<Account> {
    let (answer, parsed) = (problem.answer(&trial.case).ok()?, trial.parsed(problem));
    let mut pairs = parsed.right.iter().zip(&parsed.printed.parts);
    let Some(nth) = pairs.position(|(right, printed)| right != printed) else {
        return first_difference(problem, trial).map(Account::telling);
    };
    let (part, right, printed) =
        (&answer.parts[nth], &parsed.right[nth], &parsed.printed.parts[nth]);
    // A prompt or a debug line moves every value out of its place.
    let is_wordy = |content: &Content| content.values().any(|value| value.number().is_none());
    let is_readable = *printed != Content::Unread;
    let mut account = match part.body {
        Body::Line { .. } => {
            let by = excesses(right, printed).and_then(|all| excess_clause(&all));
            let by = by.filter(|_| is_readable).map(|by| {
                Phrase::new(|lang| {
                    let by = by.get(lang);
                    say!(lang, "So {by}.", "{by}.")
                })
            });
            let account = Account::plain(told([first_difference(problem, trial), by]));
            Account { is_telling: !is_readable, ..account }
        }
        _ if !is_readable => return None,
        Body::Empty { .. } => Account::telling(first_difference(problem, trial)?),
        Body::Values { .. } | Body::Path { .. } => Walk::new(part, printed)?.account()?,
        Body::Grid { .. } => match Board::new(part, printed) {
            Some(board) if let Some(by) = part.rotation() => rotation::account(part, &board, by)?,
            Some(board) => grid::account(&board, printed)?,
            None if is_wordy(printed) && !is_wordy(right) => return None,
            None => grid::other_size(right, printed)?,
        },
    };
    account.focus.part = nth;
    let query = nth / problem.questions.len() + 1;
    let lead = if query > 1 {
        Some(phrase!(
            "The first fault is in query {query} of the input.",
            "입력의 {query}번째 케이스에서 처음 틀립니다."
        ))
    } else {
        let follows_grid = parsed.right[..nth].iter().any(Content::is_of_cells);
        follows_grid.then(|| phrase!("The grid is right.", "격자는 맞습니다."))
    };
    Some(Account { message: told([lead, Some(account.message)]), ..account })
}
