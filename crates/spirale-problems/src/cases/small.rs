//! Every input up to some size.

use super::geometry::{cells_near_start, with_wishes};
use crate::definition::Problem;
use crate::question::Question;
use crate::ranges::Span;

const MOST_SMALL_CASES: usize = 128;

pub fn small(problem: &Problem) -> Vec<Vec<i128>> {
    if let Some(windows) = small_windows(problem) {
        return windows;
    }
    let allowed = |depth| {
        let mut all = up_to(problem, depth);
        all.retain(|numbers| problem.odd_smaller(numbers).is_none());
        all
    };
    let mut best = allowed(1);
    for depth in 2..=MOST_SMALL_CASES {
        let deeper = allowed(depth);
        if up_to(problem, depth).len() > MOST_SMALL_CASES {
            break;
        }
        // With one variable, a hundred sizes show all that more would.
        best = if depth <= 100 { deeper } else { best };
    }
    best.truncate(MOST_SMALL_CASES);
    best
}

/// The `depth` smallest values of each variable, and all of one that the others confine. Stops
/// once there are too many.
fn up_to(problem: &Problem, depth: usize) -> Vec<Vec<i128>> {
    let mut all = vec![Vec::new()];
    for (nth, variable) in problem.input.variables.iter().enumerate() {
        let is_sought_in_grid = problem.sought_variable() == Some(nth) && problem.spiral.is_grid();
        let is_confined = is_sought_in_grid || !variable.bounds.max.is_constant();
        let count = if is_confined { usize::MAX } else { depth };
        let extended = |earlier: Vec<i128>| {
            let span = problem.span_after(&earlier).map(|span| likely(problem, &earlier, span));
            let values = span.into_iter().flat_map(Span::smallest_first).take(count);
            values.map(move |value| [&earlier[..], &[value]].concat())
        };
        all = all.into_iter().flat_map(extended).take(MOST_SMALL_CASES + 1).collect();
    }
    all
}

/// A number that is sought in a grid may be allowed far past its last. One past it is enough.
pub fn likely(problem: &Problem, earlier: &[i128], span: Span) -> Span {
    let scope = problem.scope(earlier);
    if problem.sought_variable() != Some(earlier.len()) || scope.cells == 0 {
        return span;
    }
    Span { max: span.nearest(scope.first + scope.cells), ..span }
}

/// Every window within one cell of where the rows and columns start, and single cells a little
/// further out. `None` unless the input gives a window's four corners.
fn small_windows(problem: &Problem) -> Option<Vec<Vec<i128>>> {
    let corners = problem.questions.iter().find_map(Question::window)?;
    let [r1, c1, r2, c2] = corners.each_ref().map(|corner| corner.as_variable());
    let variables = [r1?, c1?, r2?, c2?];
    let near: Vec<_> = cells_near_start(problem, 1).collect();
    let windows = near.iter().flat_map(|&(r1, c1)| {
        let later = near.iter().filter(move |&&(r2, c2)| r1 <= r2 && c1 <= c2);
        later.map(move |&(r2, c2)| [r1, c1, r2, c2])
    });
    let singles = cells_near_start(problem, 3).map(|(row, col)| [row, col, row, col]);
    let base = problem.fit(|earlier, _| if problem.is_size(earlier.len()) { 7 } else { 0 })?;
    let fitted = |window| with_wishes(problem, &base, variables.into_iter().zip(window));
    Some(windows.chain(singles).filter_map(fitted).collect())
}
