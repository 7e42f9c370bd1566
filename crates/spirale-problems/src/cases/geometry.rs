//! Edge cases that come from the spiral: where the path turns, where numbers gain a digit, and
//! where they outgrow 32 bits.

use spirale::{Cell, Rect, Spiral};
use spirale_text::input::signed;
use spirale_views::spiral::{Numbered, most_square};

use super::digits::{between, digit_windows, powers_of_ten};
use super::extremes::{largest_side, of_side};
use crate::computed::neighbour_sums;
use crate::definition::Problem;
use crate::formula::Formula;
use crate::question::{Computation, Question};
use crate::spiral_rule::CellRule;

const MOST_SUMS: usize = 100;
const PAST_32_BITS: i128 = 1 << 31;
/// A program may walk a grid of up to this many cells, so few cases should make it.
const MOST_WALKED_CELLS: i128 = 100_000_000;
/// The sides of the grids whose every turn is asked about.
const MODEST_SIDES: [[i128; 2]; 2] = [[9, 14], [33, 12]];

pub fn landmarks(problem: &Problem) -> Vec<Vec<i128>> {
    let mut all = [threshold_sizes(problem), strips(problem), sums(problem)].concat();
    for base in bases(problem) {
        let Ok(numbered) = problem.spiral.place(problem.spiral.choice, &base, false) else {
            continue;
        };
        let place = Place { problem, base, numbered };
        all.extend(place.sought_numbers().into_iter().flatten());
        all.extend(place.asked_cells().into_iter().flatten());
        all.extend(place.windows().into_iter().flatten());
    }
    all
}

/// The grids whose last number is just below a threshold, and just past it.
fn threshold_sizes(problem: &Problem) -> Vec<Vec<i128>> {
    let last_number = |numbers: &[i128]| {
        let scope = problem.scope(numbers);
        scope.first + scope.cells - 1
    };
    let sides = [100, 1000, 10_000, PAST_32_BITS].into_iter().filter_map(|threshold| {
        let side = largest_side(problem, |numbers| last_number(numbers) < threshold)?;
        Some([side, side + 1])
    });
    sides.flatten().filter_map(|side| of_side(problem, side, |span| span.max)).collect()
}

/// Where a grid's sides are a number's factors: the largest numbers that give 1, 2 and 3 columns.
fn strips(problem: &Problem) -> Vec<Vec<i128>> {
    let factored = problem.spiral.size_formulas().into_iter().find_map(Formula::factored);
    let Some((variable, largest)) = factored.zip(problem.fit(|_, span| span.max)) else {
        return Vec::new();
    };
    let strip = |cols| {
        let mut counts = (1..=largest[variable].min(MOST_WALKED_CELLS)).rev();
        let count = counts.find(|&count| most_square(count as u64).1 == cols)?;
        with_wishes(problem, &largest, [(variable, count)])
    };
    (1..=3).filter_map(strip).collect()
}

/// Where the first sum above a limit is asked for: each sum, and the limit just below it.
fn sums(problem: &Problem) -> Vec<Vec<i128>> {
    let limit = problem.questions.iter().find_map(|question| match question {
        Question::Computed { computation: Computation::NeighbourSum { above }, .. } => {
            above.as_variable()
        }
        _ => None,
    });
    let Some((variable, base)) = limit.zip(problem.fit(|_, span| span.max)) else {
        return Vec::new();
    };
    let Ok(numbered) = problem.spiral.place(problem.spiral.choice, &base, false) else {
        return Vec::new();
    };
    let sums = neighbour_sums(numbered.spiral).take(MOST_SUMS).map(|(_, sum)| sum);
    let limits = sums.take_while(|&sum| sum <= base[variable]).flat_map(|sum| [sum - 1, sum]);
    limits.filter_map(|limit| with_wishes(problem, &base, [(variable, limit)])).collect()
}

/// The queries whose spirals are searched for landmarks.
fn bases(problem: &Problem) -> Vec<Vec<i128>> {
    let modest = MODEST_SIDES.map(|sides| {
        let mut sides = sides.into_iter().cycle();
        problem.fit(|earlier, _| match problem.is_size(earlier.len()) {
            true => sides.next().unwrap_or(1),
            false => 0,
        })
    });
    let largest = of_side(problem, i128::MAX, |span| span.nearest(0));
    let needs_formula = |numbers: &Vec<i128>| problem.scope(numbers).cells > MOST_WALKED_CELLS;
    let mut bases: Vec<_> =
        modest.into_iter().flatten().chain(largest.filter(needs_formula)).collect();
    bases.dedup();
    bases
}

/// `base`, with some variables as near to a wish as they can be.
pub fn with_wishes(
    problem: &Problem,
    base: &[i128],
    wishes: impl IntoIterator<Item = (usize, i128)>,
) -> Option<Vec<i128>> {
    let mut wished = base.to_vec();
    wishes.into_iter().for_each(|(variable, wish)| wished[variable] = wish);
    problem.fit(|earlier, _| wished[earlier.len()])
}

/// Rows and columns within `reach` of 0, or in a grid, as many from its top left.
pub fn cells_near_start(problem: &Problem, reach: i128) -> impl Iterator<Item = (i128, i128)> {
    let base = i128::from(problem.spiral.choice.one_based == Some(true));
    let first = if problem.spiral.is_grid() { base } else { -reach };
    let lines = first..=first + 2 * reach;
    lines.clone().flat_map(move |row| lines.clone().map(move |col| (row, col)))
}

/// One query, whose sought number, cell or window is then moved about its spiral.
struct Place<'a> {
    problem: &'a Problem,
    base: Vec<i128>,
    numbered: Numbered,
}

impl Place<'_> {
    /// The indices at which each side of a ring ends and begins, and one past the ring.
    fn turning_indices(&self, ring: u64) -> Vec<u128> {
        let runs = self.numbered.spiral.runs(ring).map(|run| run.indices());
        runs.flat_map(|run| [run.start, run.end - 1, run.end]).collect()
    }

    /// A grid's border and its middle, or the outermost ring that is whole within `is_allowed`.
    fn telling_rings(&self, is_allowed: impl Fn(u128) -> bool) -> Vec<u64> {
        let spiral = self.numbered.spiral;
        if self.numbered.is_grid() {
            let ends = [0, self.numbered.cell_count() - 1];
            return ends.into_iter().filter_map(|index| spiral.ring_at(index)).collect();
        }
        let is_whole = |ring| {
            let mut runs = spiral.runs(ring);
            runs.all(|run| is_allowed(run.indices().end - 1))
        };
        let (mut whole, mut beyond) = (0, 1u64 << 62);
        while beyond - whole > 1 {
            let middle = whole.midpoint(beyond);
            if is_whole(middle) { whole = middle } else { beyond = middle }
        }
        vec![whole]
    }

    fn turning_queries(&self, query: impl Fn(u128) -> Option<Vec<i128>>) -> Vec<Vec<i128>> {
        let rings = self.telling_rings(|index| query(index).is_some());
        rings.into_iter().flat_map(|ring| self.turning_indices(ring)).filter_map(query).collect()
    }

    /// `None` unless the bounds grant every wish.
    fn exactly(&self, wishes: &[(usize, i128)]) -> Option<Vec<i128>> {
        let numbers = with_wishes(self.problem, &self.base, wishes.iter().copied())?;
        wishes.iter().all(|&(variable, wish)| numbers[variable] == wish).then_some(numbers)
    }

    fn sought_numbers(&self) -> Option<Vec<Vec<i128>>> {
        let variable = self.problem.sought_variable()?;
        let query = |number| self.exactly(&[(variable, number)]);
        let mut all =
            self.turning_queries(|index| query(signed(self.numbered.numbering.number(index))?));
        let is_inside = |&number: &i128| self.numbered.find(number.into()).is_ok();
        all.extend(
            [PAST_32_BITS - 1, PAST_32_BITS].into_iter().filter(is_inside).filter_map(query),
        );
        Some(all)
    }

    fn asked_cells(&self) -> Option<Vec<Vec<i128>>> {
        let rule = self.problem.questions.iter().find_map(Question::asked_cell)?;
        let [a, b] = rule.formulas().each_ref().map(|formula| formula.as_variable());
        let (a, b) = (a?, b?);
        Some(self.turning_queries(|index| {
            let cell = self.numbered.spiral.cell_at(index)?;
            let given = match rule {
                CellRule::RowCol(_) => self.numbered.shown(cell).into(),
                CellRule::Xy(_) => self.numbered.xy_of(cell),
            };
            self.exactly(&[(a, given.0.into()), (b, given.1.into())])
        }))
    }

    /// Small windows at each turn of the telling rings, and wherever numbers gain a digit.
    fn windows(&self) -> Option<Vec<Vec<i128>>> {
        let corners = self.problem.questions.iter().find_map(Question::window)?;
        let [r1, c1, r2, c2] = corners.each_ref().map(|corner| corner.as_variable());
        let variables = [r1?, c1?, r2?, c2?];
        let query = |window: Rect| {
            let (a, b) = (
                self.numbered.shown(window.top_left()),
                self.numbered.shown(window.bottom_right()),
            );
            let corners = [a.row, a.col, b.row, b.col].map(i128::from);
            self.numbered.check_covers(window).ok()?;
            self.exactly(&Vec::from_iter(variables.into_iter().zip(corners)))
        };
        let spiral = self.numbered.spiral;
        let single = |index| spiral.cell_at(index).and_then(|cell| query(between(cell, cell)?));
        let runs = self
            .telling_rings(|index| single(index).is_some())
            .into_iter()
            .flat_map(|ring| spiral.runs(ring));
        let at_turns = runs.filter_map(|run| {
            let inward = |line: i64| line - 2 * line.signum();
            between(run.last(), Cell::new(inward(run.last().row), inward(run.last().col)))
        });
        let at_digits = powers_of_ten().flat_map(|power| digit_windows(&self.numbered, power));
        Some(at_turns.chain(at_digits).filter_map(query).collect())
    }
}
