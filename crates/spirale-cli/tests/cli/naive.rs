//! Spirals walked one step at a time, as a learner would, without the library.

use std::collections::HashSet;

pub type Place = (i64, i64);

pub const RIGHT: Place = (0, 1);
pub const UP: Place = (-1, 0);

/// Runs of 1, 1, 2, 2, 3, 3, … from (0, 0).
pub fn endless(mut step: Place, is_clockwise: bool) -> impl Iterator<Item = Place> {
    let steps = (2..).flat_map(move |nth| {
        let run = std::iter::repeat_n(step, nth / 2);
        step = if is_clockwise { (step.1, -step.0) } else { (-step.1, step.0) };
        run
    });
    from_origin(steps)
}

/// Takes each of `steps` in turn until the next cell is not free.
pub fn bounce(mut free: HashSet<Place>, mut at: Place, steps: &[Place]) -> Vec<Place> {
    let mut path = vec![at];
    free.remove(&at);
    for step in steps.iter().cycle() {
        while free.remove(&(at.0 + step.0, at.1 + step.1)) {
            at = (at.0 + step.0, at.1 + step.1);
            path.push(at);
        }
        if free.is_empty() {
            break;
        }
    }
    path
}

pub fn cells(rows: i64, cols: i64) -> impl Iterator<Item = Place> + Clone {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

pub fn snail(rows: i64, cols: i64) -> Vec<Place> {
    bounce(cells(rows, cols).collect(), (0, 0), &[RIGHT, (1, 0), (0, -1), UP])
}

/// The numbers, from 1, that a path leaves in a window.
pub fn numbers(path: impl IntoIterator<Item = Place>, [r1, c1, r2, c2]: [i64; 4]) -> Vec<Vec<i64>> {
    let mut rows = vec![vec![0; (c2 - c1 + 1) as usize]; (r2 - r1 + 1) as usize];
    let inside =
        |&(_, (row, col)): &(i64, Place)| (r1..=r2).contains(&row) && (c1..=c2).contains(&col);
    let area = rows.len() * rows[0].len();
    for (number, (row, col)) in (1..).zip(path).filter(inside).take(area) {
        rows[(row - r1) as usize][(col - c1) as usize] = number;
    }
    rows
}

pub fn joined(rows: &[Vec<i64>], separator: &str, is_aligned: bool) -> String {
    let widest = rows.iter().flatten().map(|number| number.to_string().len()).max().unwrap();
    let width = if is_aligned { widest } else { 0 };
    let line = |row: &Vec<i64>| {
        row.iter().map(|number| format!("{number:>width$}")).collect::<Vec<_>>().join(separator)
            + "\n"
    };
    rows.iter().map(line).collect()
}

/// The corner shape from (0, 0): one step out, and round the shell to the other edge.
pub fn shells(first: Place, second: Place) -> impl Iterator<Item = Place> {
    let steps = (1..).flat_map(move |shell| {
        let (out, across) = if shell % 2 == 1 { (first, second) } else { (second, first) };
        let legs = [(out, 1), (across, shell), ((-out.0, -out.1), shell)];
        legs.into_iter().flat_map(|(step, len)| std::iter::repeat_n(step, len))
    });
    from_origin(steps)
}

/// Bee Maja's honeycomb as (x, y). A ring is one step down, and then its six sides.
pub fn honeycomb() -> impl Iterator<Item = Place> {
    from_origin((1..).flat_map(|ring| {
        let sides = [(-1, 0), (0, -1), (1, -1), (1, 0), (0, 1)].map(|step| (step, ring));
        let legs = [((0, 1), 1), ((-1, 1), ring - 1)].into_iter().chain(sides);
        legs.flat_map(|(step, len)| std::iter::repeat_n(step, len))
    }))
}

fn from_origin(steps: impl Iterator<Item = Place>) -> impl Iterator<Item = Place> {
    std::iter::once((0, 0)).chain(steps.scan((0, 0), |at, step| {
        *at = (at.0 + step.0, at.1 + step.1);
        Some(*at)
    }))
}

pub fn turns(path: &[Place]) -> usize {
    let steps: Vec<Place> =
        path.windows(2).map(|two| (two[1].0 - two[0].0, two[1].1 - two[0].1)).collect();
    steps.windows(2).filter(|two| two[0] != two[1]).count()
}
