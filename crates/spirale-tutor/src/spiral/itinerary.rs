//! The cells that `path` lists, as straight legs.

use spirale::{Cell, Number, Rect, Run, Spiral};

use super::numbered::Numbered;
use crate::error::Result;
use crate::refusals;

refusals! {
    enum PathError {
        NoEnd =>
            cause("an endless spiral's path has no end", "끝없는 소용돌이는 경로도 끝이 없습니다"),
            fix("add --count N or --within R1 C1 R2 C2, or --size for a grid",
                "--count N이나 --within R1 C1 R2 C2를 붙이세요. 격자로 만들려면 --size를 쓰세요");
        LeavesPlane { count: u128, left: u128, edge: i64 } =>
            cause("--count {count} reaches a ring that leaves the plane",
                  "{count}칸을 가면 좌표 범위를 벗어나는 테두리에 닿습니다"),
            fix("coordinates end at ±{edge}, and {left} cells are left before that ring",
                "좌표는 ±{edge}까지이고, 그 테두리 앞까지 {left}칸 남았습니다");
    }
}

/// Which cells of the path are wanted.
#[derive(Clone, Copy, Default)]
pub struct Selection {
    pub from: Option<Number>,
    pub count: Option<u128>,
    pub within: Option<Rect>,
}

/// Cells in a straight line, whose indices count by one.
#[derive(Clone, Copy)]
pub struct Leg {
    first: Cell,
    step: (i64, i64),
    pub len: u64,
    pub index: u128,
}

impl Leg {
    #[inline]
    pub fn cell(&self, nth: u64) -> Cell {
        let along = |from: i64, step: i64| from.wrapping_add(step.wrapping_mul(nth as i64));
        Cell::new(along(self.first.row, self.step.0), along(self.first.col, self.step.1))
    }
}

impl From<Run> for Leg {
    fn from(run: Run) -> Self {
        let (first, step) = (run.first(), run.step());
        Self { first, step, len: run.cell_count(), index: run.indices().start }
    }
}

pub struct Itinerary {
    pub numbered: Numbered,
    legs: Box<dyn Iterator<Item = Leg> + Send + Sync>,
    /// An upper bound on the cells still to come.
    most: u128,
    has_end: bool,
}

impl Itinerary {
    pub fn new(numbered: Numbered, selection: Selection) -> Result<Self> {
        let Selection { from, count, within } = selection;
        let from = from.map_or(Ok(0), |from| numbered.find(from).map(|(index, _)| index))?;
        let (cells, left) = match within {
            Some(rect) => {
                (numbered.spiral.within(rect).resume_at(from), cells_in(&numbered, rect, from)?)
            }
            None => {
                let plane = Rect::new((-i64::MAX, -i64::MAX), (i64::MAX, i64::MAX))?;
                let walk = numbered.spiral.walk(from..);
                (walk.clone().within(plane), walk.remaining())
            }
        };
        let is_bounded = within.is_some() || numbered.is_grid();
        if let Some(count) = count.filter(|&count| !is_bounded && count > left) {
            return Err(PathError::LeavesPlane { count, left, edge: i64::MAX }.into());
        }
        Ok(Self {
            numbered,
            legs: Box::new(cells.runs().map(Leg::from)),
            most: left.min(count.unwrap_or(left)),
            has_end: is_bounded || count.is_some(),
        })
    }

    /// An upper bound on its cells, or a refusal if it goes on for ever.
    pub fn most_cells(&self) -> Result<u128> {
        if self.has_end { Ok(self.most) } else { Err(PathError::NoEnd.into()) }
    }
}

impl Iterator for Itinerary {
    type Item = Leg;

    fn next(&mut self) -> Option<Leg> {
        if self.most == 0 {
            return None;
        }
        let leg = self.legs.next()?;
        let len = self.most.min(leg.len.into());
        self.most -= len;
        Some(Leg { len: len as u64, ..leg })
    }
}

/// An upper bound on the cells of `rect` from index `from` on, found without walking.
fn cells_in(numbered: &Numbered, rect: Rect, from: u128) -> Result<u128> {
    let Some(rect) =
        numbered.spiral.bounds().map_or(Some(rect), |bounds| bounds.intersection(rect))
    else {
        return Ok(0);
    };
    numbered.check_covers(rect)?;
    let by_index = numbered
        .spiral
        .index_range(rect)
        .map_or(0, |(first, last)| (last + 1).saturating_sub(first.max(from)));
    Ok(rect.area().min(by_index))
}
