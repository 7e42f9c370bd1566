//! One ring as a lesson walks it: from the corner whose number has a formula, side by side.

use spirale::{Cell, Rect, Run, Spiral};
use spirale_text::error::Result;
use spirale_text::refusals;
use spirale_views::expr::{Expr, int};
use spirale_views::shapes::{self, Formulas, Origin, Outline};
use spirale_views::spiral::Numbered;

use super::lesson::{Fact, Highlight, Lesson, Side, Subject};

refusals! {
    enum RingError {
        LeavesPlane { ring: u64 } =>
            cause("ring {ring} leaves the plane, so its corners cannot be shown",
                  "{ring}번 테두리는 좌표 범위를 벗어나서 꼭짓점을 보여 줄 수 없습니다"),
            fix("choose a cell nearer the centre, or another ⟦centre⟧",
                "가운데에 더 가까운 칸을 고르거나 ⟦centre⟧[을] 바꾸세요");
    }
}

/// From one corner to the next.
#[derive(Clone, Copy)]
pub struct Leg {
    pub from: Cell,
    pub step: (i64, i64),
    pub steps: u64,
    pub side: Side,
}

impl Leg {
    pub fn cell(self, steps: u64) -> Cell {
        let along = |from: i64, step: i64| from.wrapping_add(step.wrapping_mul(steps as i64));
        Cell::new(along(self.from.row, self.step.0), along(self.from.col, self.step.1))
    }

    pub fn steps_to(self, cell: Cell) -> Option<u64> {
        let gap = cell.row.abs_diff(self.from.row).max(cell.col.abs_diff(self.from.col));
        let steps = gap / self.step.0.unsigned_abs().max(self.step.1.unsigned_abs());
        (steps <= self.steps && self.cell(steps) == cell).then_some(steps)
    }
}

/// A run, in the direction in which the lesson counts.
struct Walked {
    first: Cell,
    last: Cell,
    step: (i64, i64),
}

impl Walked {
    fn new(run: Run, is_forward: bool) -> Self {
        let (first, last, step) = (run.first(), run.last(), run.step());
        match is_forward {
            true => Self { first, last, step },
            false => Self { first: last, last: first, step: (-step.0, -step.1) },
        }
    }

    /// A run may stop one short of the corner, which is then the first cell of the next.
    fn corner_before(&self, next: Option<&Self>) -> Cell {
        let is_ahead =
            |cell: &Cell| (cell.row - self.last.row, cell.col - self.last.col) == self.step;
        next.map(|next| next.first).filter(is_ahead).unwrap_or(self.last)
    }
}

pub struct Ring {
    numbered: Numbered,
    pub number: u64,
    facts: Box<dyn Formulas>,
    pub anchor: Cell,
    pub legs: Vec<Leg>,
    /// Whether the numbers grow along the legs. They do only in an inward grid.
    pub rises: bool,
}

impl Ring {
    pub fn new(numbered: Numbered, number: u64) -> Result<Self> {
        let spiral = numbered.spiral;

        if spiral.ring(number).remaining() == 0 {
            return Err(RingError::LeavesPlane { ring: number }.into());
        }
        let (facts, rises) = (shapes::with_formulas(spiral)?, numbered.is_inward());
        let mut runs: Vec<Walked> =
            spiral.runs(number).map(|run| Walked::new(run, rises)).collect();
        if !rises {
            runs.reverse();
        }
        let anchor = runs[0].first;
        let end_of = |nth: usize| runs[nth].corner_before(runs.get(nth + 1));
        let corners = Vec::from_iter([anchor].into_iter().chain((0..runs.len()).map(end_of)));
        let has_slope = facts.outline() == Some(Outline::Triangle);
        let legs = runs.iter().zip(corners.windows(2)).filter(|(_, pair)| pair[0] != pair[1]).map(
            |(&Walked { step, .. }, pair)| {
                let leg = Leg {
                    from: pair[0],
                    step,
                    steps: u64::MAX,
                    side: side_of(pair, &corners, has_slope),
                };
                Leg { steps: leg.steps_to(pair[1]).unwrap_or(0), ..leg }
            },
        );
        let legs = legs.collect();
        Ok(Self { numbered, number, facts, anchor, legs, rises })
    }

    /// None of the ring's numbers is known yet.
    pub fn highlight(&self) -> Highlight {
        let hidden = self.numbered.spiral.ring_indices(self.number).unwrap_or_default();
        Highlight { ring: Some(self.number), hidden, ..Highlight::default() }
    }

    /// The count has come from the anchor as far as `cell`.
    fn focus_up_to(&self, cell: Cell) -> Highlight {
        let (whole, index) = (self.highlight(), self.index_of(cell));
        let hidden =
            if self.rises { index + 1..whole.hidden.end } else { whole.hidden.start..index };
        Highlight { hidden, ..whole }
    }

    pub fn focus_on_anchor(&self) -> Highlight {
        Highlight { corners: vec![self.anchor], ..self.focus_up_to(self.anchor) }
    }

    /// Marks the first `steps` of a leg.
    pub fn focus_along(&self, leg: Leg, steps: u64) -> Highlight {
        let [a, b] = [leg.from, leg.cell(steps)].map(|cell| self.index_of(cell));
        Highlight {
            stretch: a.min(b)..a.max(b) + 1,
            corners: vec![leg.from, leg.cell(leg.steps)],
            ..self.focus_up_to(leg.cell(steps))
        }
    }

    fn index_of(&self, cell: Cell) -> u128 {
        self.numbered.spiral.index_of(cell).unwrap_or(0)
    }

    /// A leg's steps, by the shape's formula if the leg is a whole side.
    pub fn steps_of(&self, leg: Leg) -> Expr {
        let whole_side = self.facts.side_steps(self.number, leg.step);
        if whole_side.narrow::<u64>() == leg.steps { whole_side } else { int(leg.steps) }
    }

    /// An empty lesson whose picture shows this ring and `target`.
    pub fn lesson(&self, subject: Subject, target: Cell) -> Result<Lesson> {
        let corners: Vec<Cell> =
            self.legs.iter().map(|leg| leg.from).chain([self.anchor]).collect();
        let all = || corners.iter().copied().chain(self.legs.iter().map(|leg| leg.cell(leg.steps)));
        let extreme = |pick: fn(i64, i64) -> i64| {
            all().fold(target, |a, b| Cell::new(pick(a.row, b.row), pick(a.col, b.col)))
        };
        let area = self
            .numbered
            .spiral
            .bounds()
            .map_or_else(|| Rect::new(extreme(i64::min), extreme(i64::max)), Ok)?;
        Lesson::new(
            self.numbered,
            subject,
            area,
            Highlight { corners, target: Some(target), ..self.highlight() },
        )
    }

    /// Adds the step that finds the anchor's number, and returns that number.
    pub fn anchor_step(&self, lesson: &mut Lesson) -> Expr {
        let start = self.numbered.numbering.start();
        let number_from = |cells: &Expr| match self.rises {
            true => (int(self.numbered.cell_count()) - cells.clone()).shifted(start),
            false => cells.clone().shifted(start - 1),
        };
        let working: Vec<Expr> =
            self.facts.cells_through(self.number).iter().map(number_from).collect();
        let number = &working[0];
        let (found, cell) = (number.result(), lesson.at(self.anchor));
        let fact = if self.rises {
            Fact::Smallest { number: found, cell }
        } else {
            let origin = self.facts.origin();
            Fact::Largest { number: found, cell, from_border: origin == Origin::Border, origin }
        };
        lesson.add(fact, &working.iter().collect::<Vec<_>>(), self.focus_on_anchor());
        number.result()
    }

    /// The number `steps` further along the legs.
    pub fn moved(&self, number: &Expr, steps: Expr) -> Expr {
        if self.rises { number.result() + steps } else { number.result() - steps }
    }

    /// Adds the step that goes along a whole leg, and returns the number at its end.
    pub fn pass_step(&self, lesson: &mut Lesson, leg: Leg, number: &Expr) -> Expr {
        let next = self.moved(number, int(leg.steps));
        let fact = Fact::Pass {
            side: leg.side,
            direction: leg.step.into(),
            steps: leg.steps,
            number: next.result(),
            cell: lesson.at(leg.cell(leg.steps)),
        };
        lesson.add(fact, &[&self.steps_of(leg), &next], self.focus_along(leg, leg.steps));
        next
    }
}

/// Names a side by where its middle lies among the ring's corners.
fn side_of(ends: &[Cell], corners: &[Cell], has_slope: bool) -> Side {
    let is_past_middle = |axis: fn(&Cell) -> i64| {
        let sum = |cells: &[Cell]| cells.iter().map(|cell| i128::from(axis(cell))).sum::<i128>();
        let (low, high) = corners.iter().fold((corners[0], corners[0]), |(low, high), &cell| {
            (std::cmp::min_by_key(low, cell, axis), std::cmp::max_by_key(high, cell, axis))
        });
        sum(ends) > sum(&[low, high])
    };
    let (is_low, is_right) = (is_past_middle(|cell| cell.row), is_past_middle(|cell| cell.col));
    match (ends[0].row == ends[1].row, ends[0].col == ends[1].col) {
        (true, _) if is_low => Side::Bottom,
        (true, _) => Side::Top,
        (_, true) if is_right => Side::Right,
        (_, true) => Side::Left,
        _ if has_slope => Side::Slope,
        _ if is_low && is_right => Side::BottomRight,
        _ if is_low => Side::BottomLeft,
        _ if is_right => Side::TopRight,
        _ => Side::TopLeft,
    }
}
