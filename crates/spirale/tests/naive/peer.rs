//! The paths that Math::PlanePath gives, as `tests/peer/make` recorded them.

use spirale::Cell;

/// Numbers with their cells.
pub fn points(shape: &str, wider: u64, kind: &str) -> Option<Vec<(i64, Cell)>> {
    let head = format!("{shape} {wider} {kind} ");
    let line =
        include_str!("../peer/planepath.txt").lines().find_map(|line| line.strip_prefix(&head))?;
    let point = |word: &str| {
        let parts: Vec<i64> = word.split([':', ',']).map(|part| part.parse().unwrap()).collect();
        (parts[0], Cell::new(-parts[2], parts[1]))
    };
    Some(line.split(' ').map(point).collect())
}

/// The first 5,000 cells, in the default orientation.
pub fn path(shape: &str, wider: u64) -> Option<Vec<Cell>> {
    let turns = points(shape, wider, "turns")?;
    let mut path = vec![turns[0].1];
    for pair in turns.windows(2) {
        let ((_, from), (_, to), len) = (pair[0], pair[1], pair[1].0 - pair[0].0);
        let between = |from: i64, to: i64, nth: i64| from + (to - from) * nth / len;
        let cell = |nth| Cell::new(between(from.row, to.row, nth), between(from.col, to.col, nth));
        path.extend((1..=len).map(cell));
    }
    Some(path)
}
