//! Inputs from a seeded generator.

use fastrand::Rng;

use super::small::likely;
use crate::definition::Problem;
use crate::ranges::Span;

/// Within a range this short, every value is as likely as any other.
const SHORT_RANGE: u128 = 200;

pub fn random_numbers(problem: &Problem, rng: &mut Rng) -> Option<Vec<i128>> {
    problem.fit(|earlier, span| {
        let span = likely(problem, earlier, span);
        let is_confined = !problem.input.variables[earlier.len()].bounds.max.is_constant()
            || (problem.sought_variable() == Some(earlier.len()) && problem.spiral.is_grid());
        if is_confined || span.max.abs_diff(span.min) <= SHORT_RANGE {
            uniform(span, rng)
        } else {
            of_any_size(span, rng)
        }
    })
}

pub fn random_values(problem: &Problem, numbers: &[i128], rng: &mut Rng) -> Vec<i128> {
    let Some((count, span)) = problem.values_due(numbers) else { return Vec::new() };
    (0..count).map(|_| uniform(span, rng)).collect()
}

fn uniform(span: Span, rng: &mut Rng) -> i128 {
    span.nearest(rng.i128(span.min..=span.max))
}

/// As likely to be near 100 as near 10⁶.
fn of_any_size(span: Span, rng: &mut Rng) -> i128 {
    let least = span.nearest(0);
    let widest = (span.max - least).max(least - span.min);
    let reach = widest >> rng.u32(0..=widest.ilog2().saturating_sub(3));
    uniform(
        Span { min: span.nearest(least - reach), max: span.nearest(least + reach), ..span },
        rng,
    )
}
