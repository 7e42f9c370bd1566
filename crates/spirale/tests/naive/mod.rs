//! Step-by-step walkers that share no arithmetic with the library, and seeded extreme values.
#![allow(dead_code)]

pub mod peer;

use std::collections::HashSet;

use spirale::{AnySpiral, Cell, Corner, Direction, Layout, Rect, Turn, Winding};

type Step = (i64, i64);

/// Each shape's steps, clockwise on the page.
const SQUARE: &[Step] = &[(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: &[Step] = &[(1, 1), (1, -1), (-1, -1), (-1, 1)];
const HEX_WIDE: &[Step] = &[(0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1)];
const HEX_TALL: &[Step] = &[(2, 0), (1, -1), (-1, -1), (-2, 0), (-1, 1), (1, 1)];
const TRIANGLE: &[Step] = &[(1, 1), (0, -1), (-1, 0)];

fn moved(cell: Cell, step: Step) -> Cell {
    Cell::new(cell.row + step.0, cell.col + step.1)
}

fn turned(steps: &[Step], step: Step, turn: Turn) -> Step {
    let at = steps.iter().position(|&known| known == step).unwrap();
    steps[(at + if turn == Turn::Clockwise { 1 } else { steps.len() - 1 }) % steps.len()]
}

/// Turns whenever the cell on the inner side is free.
fn hug(steps: &[Step], mut step: Step, turn: Turn, centre: Cell, count: usize) -> Vec<Cell> {
    let mut path = vec![centre];
    let mut seen = HashSet::from([centre]);
    while path.len() < count {
        let cell = moved(*path.last().unwrap(), step);
        path.push(cell);
        seen.insert(cell);
        // A hexagon's first neighbour is left by a turn of two notches.
        for _ in 0..steps.len() / 3 {
            let inner = turned(steps, step, turn);
            if !seen.contains(&moved(cell, inner)) {
                step = inner;
            }
        }
    }
    path
}

/// Steps out of each ring in the first direction, then follows the ring's diagonals.
fn diamond(first: Step, turn: Turn, centre: Cell, count: usize) -> Vec<Cell> {
    let distance = |cell: Cell| (cell.row - centre.row).abs() + (cell.col - centre.col).abs();
    let second = turned(SQUARE, first, turn);
    let mut path = vec![centre];
    for ring in 1.. {
        let (mut cell, mut step) =
            (moved(*path.last().unwrap(), first), (first.0 + second.0, first.1 + second.1));
        for _ in 0..4 * ring {
            path.push(cell);
            if distance(moved(cell, step)) != ring {
                step = turned(DIAGONAL, step, turn);
            }
            cell = moved(cell, step);
        }
        if path.len() >= count {
            break;
        }
    }
    path.truncate(count);
    path
}

/// Goes straight until a wall or a visited cell, then turns.
fn bounce(
    steps: &[Step],
    mut step: Step,
    turn: Turn,
    start: Cell,
    mut free: HashSet<Cell>,
) -> Vec<Cell> {
    let mut path = vec![start];
    free.remove(&start);
    while !free.is_empty() {
        let next = moved(*path.last().unwrap(), step);
        if free.remove(&next) { path.push(next) } else { step = turned(steps, step, turn) }
    }
    path
}

/// Steps out along an edge, then round the new shell to the other edge, and so on.
fn shells(first: Step, turn: Turn, corner: Cell, count: usize) -> Vec<Cell> {
    let (mut out, mut across) = (first, turned(SQUARE, first, turn));
    let mut path = vec![corner];
    for shell in (1..).take_while(|shell| shell * shell < count) {
        let legs = [(out, 1), (across, shell), ((-out.0, -out.1), shell)];
        for step in legs.into_iter().flat_map(|(step, len)| std::iter::repeat_n(step, len)) {
            path.push(moved(*path.last().unwrap(), step));
        }
        (out, across) = (across, out);
    }
    path.truncate(count);
    path
}

/// From a tip, follows the diagonals of each ring, and then starts at the next tip inside.
fn peeled_diamond(size: i64, tip: Step, turn: Turn) -> Vec<Cell> {
    let (half, mut path) = (size / 2, Vec::new());
    for radius in (0..=half).rev() {
        let distance = |cell: Cell| (cell.row - half).abs() + (cell.col - half).abs();
        let (start, aside) =
            (Cell::new(half + radius * tip.0, half + radius * tip.1), turned(SQUARE, tip, turn));
        let (mut cell, mut step) = (start, (aside.0 - tip.0, aside.1 - tip.1));
        for _ in 0..(4 * radius).max(1) {
            path.push(cell);
            if distance(moved(cell, step)) != radius {
                step = turned(DIAGONAL, step, turn);
            }
            cell = moved(cell, step);
        }
    }
    path
}

/// The peer's path, with its right as `first` and its up as the way that `first` turns.
fn from_peer(shape: &str, wider: u64, first: Direction, turn: Turn, centre: Cell) -> Vec<Cell> {
    let right = SQUARE[Direction::ALL.iter().position(|&known| known == first).unwrap()];
    let up = turned(SQUARE, right, turn);
    let placed =
        |Cell { row, col }| moved(centre, (col * right.0 - row * up.0, col * right.1 - row * up.1));
    peer::path(shape, wider).unwrap().into_iter().map(placed).collect()
}

/// The first `count` cells of an endless spiral, or all cells of a grid.
pub fn path(shape: &str, layout: Layout, count: usize) -> Vec<Cell> {
    match layout {
        Layout::Bar { first, turn, centre, wider } => {
            from_peer(shape, wider, first, turn, centre)[..count].to_vec()
        }
        Layout::Endless { first, turn, centre } if peer::points(shape, 0, "far").is_some() => {
            from_peer(shape, 0, first, turn, centre)[..count].to_vec()
        }
        Layout::Endless { first, turn, centre } => {
            let first = SQUARE[Direction::ALL.iter().position(|&known| known == first).unwrap()];
            let hex = if first.0 == 0 { HEX_WIDE } else { HEX_TALL };
            match shape {
                "square" => hug(SQUARE, first, turn, centre, count),
                "hex" => hug(hex, (2 * first.0, 2 * first.1), turn, centre, count),
                "corner" => shells(first, turn, centre, count),
                _ => diamond(first, turn, centre, count),
            }
        }
        Layout::Grid { rows, cols, corner, turn, winding } => {
            let (bottom, right) = (rows as i64 - 1, cols as i64 - 1);
            let cells =
                (0..=bottom).flat_map(|row| (0..=right).map(move |col| Cell::new(row, col)));
            let free = cells.filter(|cell| shape == "square" || cell.col <= cell.row).collect();
            let nth = Corner::ALL.iter().position(|&known| known == corner).unwrap();
            let start = [(0, 0), (0, right), (bottom, right), (bottom, 0)][nth].into();
            let inward = if winding == Winding::Inward { turn } else { turn.opposite() };
            let (steps, nth) =
                if shape == "triangle" { (TRIANGLE, nth.max(1) - 1) } else { (SQUARE, nth) };
            let mut path = if shape == "diamond" {
                peeled_diamond(rows as i64, SQUARE[(nth + 3) % 4], inward)
            } else if shape == "corner" {
                let first = SQUARE[(nth + usize::from(inward == Turn::Anticlockwise)) % 4];
                shells(first, inward, start, (rows * cols) as usize)
            } else if inward == Turn::Clockwise {
                bounce(steps, steps[nth], Turn::Clockwise, start, free)
            } else {
                let reversed: Vec<Step> = steps.iter().map(|step| (-step.0, -step.1)).collect();
                let first = reversed[(nth + steps.len() - 1) % steps.len()];
                bounce(&reversed, first, Turn::Anticlockwise, start, free)
            };
            if winding == Winding::Outward {
                path.reverse();
            }
            path
        }
        _ => unreachable!(),
    }
}

fn of_every_shape(layout: Layout) -> impl Iterator<Item = AnySpiral> {
    AnySpiral::shapes().filter_map(move |shape| AnySpiral::new(shape, layout).ok())
}

pub fn endless(centre: Cell) -> Vec<AnySpiral> {
    let layouts =
        Direction::ALL.map(|first| Turn::ALL.map(|turn| Layout::Endless { first, turn, centre }));
    let mut spirals: Vec<AnySpiral> =
        layouts.into_iter().flatten().flat_map(of_every_shape).collect();
    spirals.extend([2, 5].into_iter().flat_map(|wider| bars(centre, wider)));
    spirals
}

pub fn bars(centre: Cell, wider: u64) -> Vec<AnySpiral> {
    let bar = |first, turn| Layout::Bar { first, turn, centre, wider };
    let layouts = Direction::ALL.map(|first| Turn::ALL.map(|turn| bar(first, turn)));
    layouts.into_iter().flatten().flat_map(of_every_shape).collect()
}

pub fn grids(rows: u64, cols: u64) -> Vec<AnySpiral> {
    let layouts = Corner::ALL.map(|corner| {
        Turn::ALL.map(|turn| {
            Winding::ALL.map(|winding| Layout::Grid { rows, cols, corner, turn, winding })
        })
    });
    layouts.into_iter().flatten().flatten().flat_map(of_every_shape).collect()
}

/// A value of any magnitude, often right at an extreme.
pub fn coordinate(rng: &mut fastrand::Rng) -> i64 {
    let size =
        if rng.u8(..4) == 0 { i64::MAX - rng.i64(0..3) } else { rng.i64(0..) >> rng.u32(0..63) };
    if rng.bool() { size } else { -size }
}

/// A rectangle of at most `rows × cols` that holds `cell`.
pub fn rect_around(rng: &mut fastrand::Rng, cell: Cell, rows: i64, cols: i64) -> Rect {
    let mut span = |at: i64, most: i64| {
        let (before, after) = (rng.i64(0..=most / 2), rng.i64(0..=(most - 1) / 2));
        (at.saturating_sub(before).max(-i64::MAX), at.saturating_add(after))
    };
    let (rows, cols) = (span(cell.row, rows), span(cell.col, cols));
    Rect::new((rows.0, cols.0), (rows.1, cols.1)).unwrap()
}

pub fn places(rect: Rect) -> impl Iterator<Item = Cell> {
    let (min, max) = (rect.top_left(), rect.bottom_right());
    (min.row..=max.row).flat_map(move |row| (min.col..=max.col).map(move |col| Cell::new(row, col)))
}

/// A spiral of any shape, size and centre, and one of its cells, often at the end of a side.
pub fn extreme(rng: &mut fastrand::Rng) -> (AnySpiral, Cell) {
    use spirale::Spiral;
    loop {
        let (a, b) = (coordinate(rng), coordinate(rng));
        let (rows, cols) = (a.unsigned_abs().max(1), b.unsigned_abs().max(1));
        let spirals = match rng.u8(..5) {
            4 => bars(Cell::new(0, if rng.bool() { a } else { 0 }), cols),
            0 => endless(Cell::new(0, 0)),
            1 => endless(Cell::new(a, b)),
            2 => grids(rows, cols),
            _ => grids(rows, rows),
        };
        let spiral = rng.choice(spirals).unwrap();
        let cell = match rng.u8(..3) {
            0 => Some(Cell::new(coordinate(rng), coordinate(rng))),
            1 => spiral.cell_at(spiral.cells().remaining().saturating_sub(1 + rng.u128(..300))),
            _ => spiral
                .runs(coordinate(rng).unsigned_abs())
                .nth(rng.usize(..16) >> rng.u8(..3))
                .map(|run| run.last()),
        };
        if let Some(cell) = cell.filter(|&cell| spiral.index_of(cell).is_some()) {
            return (spiral, cell);
        }
    }
}

/// Whether a place is within a spiral's stated range. Each shape has its own inequality here.
pub fn in_range(shape: &str, layout: Layout, place: Cell) -> bool {
    let (first, turn, centre, wider) = match layout {
        Layout::Grid { rows, cols, .. } => {
            return (0..rows as i64).contains(&place.row) && (0..cols as i64).contains(&place.col);
        }
        Layout::Endless { first, turn, centre } => (first, turn, centre, 0),
        Layout::Bar { first, turn, centre, wider } => (first, turn, centre, i128::from(wider)),
        _ => unreachable!(),
    };
    let along = |(row, col): Step| {
        i128::from(row) * (i128::from(place.row) - i128::from(centre.row))
            + i128::from(col) * (i128::from(place.col) - i128::from(centre.col))
    };
    let (x, y) = (along(first.step()), along(turned(SQUARE, first.step(), turn)));
    let (big, small, most) = (x.abs().max(y.abs()), x.abs().min(y.abs()), i128::from(i64::MAX));
    let holds = |x: i128, y: i128| match shape {
        "square" => y.abs().max(-x - (wider + 1) / 2).max(x - wider / 2) <= most - (wider + 1) / 2,
        "diamond" => big + small <= most,
        "corner" => x.max(y) <= most,
        "hex" => y.abs() <= most && x.abs() + y.abs() <= 2 * most,
        "pyramid" => (x.abs() + y).max(-y) <= most / 2,
        "pentagon" if x > 0 && y < 0 => big <= most,
        "pentagon" => big + small <= most,
        "heptagon" => big.max(x + y) <= most,
        "octagram" => small.max(big - small) <= most / 2,
        "anvil" => y.abs().max(x.abs() - y.abs()) <= most / 2,
        "triangle" => -y <= most / 3 && x.abs() + y <= 2 * (most / 3),
        _ => unreachable!(),
    };
    if !matches!(shape, "hex" | "triangle") || (x + y) % 2 == 0 {
        return holds(x, y);
    }
    // A gap counts if a cell beside it on the page does.
    [-1, 1].into_iter().any(|by| {
        let beside = place.col.checked_add(by).filter(|&col| col != i64::MIN);
        beside.is_some_and(|col| in_range(shape, layout, Cell::new(place.row, col)))
    })
}
