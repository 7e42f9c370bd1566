//! The library beside other crates and a hand-written loop, in one run.

use std::hint::black_box;
use std::time::Instant;

use spirale::{Cell, Diamond, Endless, Grid, Hex, Spiral, Triangle};

const RADIUS: i64 = 1000;
const QUERIES: usize = 1 << 20;

type Entry<'a> = (&'a str, &'a dyn Fn() -> i64);

/// A plain sum of coordinates would let the compiler replace a side's loop by a formula.
#[inline(always)]
fn add(sum: i64, row: i64, col: i64) -> i64 {
    sum.wrapping_add(row ^ col)
}

fn by_hand(radius: i64) -> i64 {
    let mut sum = 0;
    for ring in 1..=radius {
        for row in (-ring..ring).rev() {
            sum = add(sum, row, ring);
        }
        for col in (-ring..ring).rev() {
            sum = add(sum, -ring, col);
        }
        for row in 1 - ring..ring + 1 {
            sum = add(sum, row, -ring);
        }
        for col in 1 - ring..ring + 1 {
            sum = add(sum, ring, col);
        }
    }
    sum
}

#[inline(always)]
fn by_fold(cells: impl Iterator<Item = Cell>) -> i64 {
    cells.fold(0, |sum, cell| add(sum, cell.row, cell.col))
}

#[inline(always)]
fn by_for(cells: impl Iterator<Item = Cell>) -> i64 {
    let mut sum = 0;
    for cell in cells {
        sum = add(sum, cell.row, cell.col);
    }
    sum
}

/// Prints each entry's median time for an item, and its ratio to the first entry's.
fn compare(title: &str, items: usize, entries: &[Entry]) {
    let mut times = vec![Vec::new(); entries.len()];
    for _ in 0..31 {
        for ((_, run), times) in entries.iter().zip(&mut times) {
            let started = Instant::now();
            black_box(run());
            times.push(started.elapsed());
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    let nanos = |nth: usize| times[nth][15].as_secs_f64() * 1e9 / items as f64;
    println!("{title}");
    for (nth, (name, _)) in entries.iter().enumerate() {
        println!("  {name:<20} {:6.2} ns  {:6.2}x the first", nanos(nth), nanos(nth) / nanos(0));
    }
}

fn walks() {
    let radius = || black_box(RADIUS);
    let ours = || Endless::default().rings(..=radius() as u64);
    let theirs = || spiral::ChebyshevIterator::new(0, 0, radius() + 1).map(Cell::from);
    assert_eq!([by_fold(ours()), by_for(ours()), by_for(theirs())], [by_hand(RADIUS); 3]);
    assert_eq!(ours().count(), theirs().count());
    compare(
        "square walk, a cell",
        ours().count(),
        &[
            ("hand-written loop", &|| by_hand(radius())),
            ("spirale, fold", &|| by_fold(ours())),
            ("spirale, for", &|| by_for(ours())),
            ("spiral, fold", &|| by_fold(theirs())),
            ("spiral, for", &|| by_for(theirs())),
        ],
    );

    let ours = || Hex::default().rings(..=radius() as u64);
    let doubled = |hex: hexx::Hex| Cell::new(hex.y.into(), (2 * hex.x + hex.y).into());
    let theirs = || hexx::Hex::ZERO.spiral_range(0..=radius() as u32).map(doubled);
    assert_eq!(by_fold(ours()), by_fold(theirs()));
    compare(
        "hex walk, a cell",
        ours().count(),
        &[
            ("spirale, for", &|| by_for(ours())),
            ("spirale, fold", &|| by_fold(ours())),
            ("hexx, fold", &|| by_fold(theirs())),
            ("hexx, for", &|| by_for(theirs())),
        ],
    );
}

fn nearest() {
    let spiral = Endless::default();
    let ours = || spiral.nearest().up_to(black_box(RADIUS) as u64);
    let squared = |cell: &Cell| cell.row * cell.row + cell.col * cell.col;
    let disc = || {
        let square = spiral.rings(..=RADIUS as u64);
        Vec::from_iter(square.filter(|cell| squared(cell) <= RADIUS * RADIUS))
    };
    let sorted = |sort: &dyn Fn(&mut [Cell])| {
        let mut cells = disc();
        sort(&mut cells);
        cells
    };
    let stable = || sorted(&|cells| cells.sort_by_key(squared));
    let unstable = || sorted(&|cells| cells.sort_unstable_by_key(squared));
    assert!(ours().eq(stable()));
    compare(
        "a disc, nearest first, a cell",
        ours().count(),
        &[
            ("spirale, nearest", &|| by_for(ours())),
            ("collect and sort", &|| by_for(stable().into_iter())),
            ("the same, any ties", &|| by_for(unstable().into_iter())),
        ],
    );
    compare("its first cell", 1, &[("spirale, nearest", &|| by_for(ours().take(1)))]);
}

#[inline(always)]
fn each<T: Copy, R>(queries: &[T], answer: impl Fn(T) -> R) -> i64 {
    queries.iter().for_each(|&query| drop(black_box(answer(query))));
    0
}

fn lookups(order: &str, indices: &[u32]) {
    let (spiral, grid, triangle) =
        (Endless::default(), Grid::new(65_536, 65_536).unwrap(), Triangle::new(99_999).unwrap());
    let point = |index: u32| {
        spiral.cell_at(index.into()).map(Cell::to_xy).map(|(x, y)| (x as i32, y as i32))
    };
    let points: Vec<(i32, i32)> = indices.iter().filter_map(|&index| point(index)).collect();
    assert!(
        indices.iter().zip(&points).all(|(&index, &(x, y))| ulam::get_value_from_xy(x, y) == index)
    );
    let cell = |(x, y): (i32, i32)| Cell::from_xy(x.into(), y.into());
    let inside = |(x, y): (i32, i32)| Cell::new(i64::from(y) + 40_000, i64::from(x) + 20_000);
    compare(
        &format!("cell to index, {order}"),
        QUERIES,
        &[
            ("ulam", &|| each(&points, |(x, y)| ulam::get_value_from_xy(x, y))),
            ("spirale", &|| each(&points, |at| Endless::default().index_of(cell(at)).unwrap())),
            ("spirale, diamond", &|| each(&points, |at| Diamond::default().index_of(cell(at)))),
            ("spirale, hex", &|| {
                each(&points, |(x, y)| Hex::default().index_of(cell((2 * x + y, y))))
            }),
            ("spirale, grid", &|| each(&points, |at| grid.index_of(inside(at)))),
            ("spirale, triangle", &|| each(&points, |at| triangle.index_of(inside(at)))),
        ],
    );
    compare(
        &format!("index to cell, {order}"),
        QUERIES,
        &[
            ("ulam", &|| each(indices, ulam::get_xy_from_value)),
            ("spirale", &|| {
                each(indices, |index| Endless::default().cell_at(index.into()).unwrap())
            }),
            ("spirale, diamond", &|| {
                each(indices, |index| Diamond::default().cell_at(index.into()))
            }),
            ("spirale, hex", &|| each(indices, |index| Hex::default().cell_at(index.into()))),
            ("spirale, grid", &|| each(indices, |index| grid.cell_at(index.into()))),
            ("spirale, triangle", &|| each(indices, |index| triangle.cell_at(index.into()))),
        ],
    );
}

fn main() {
    walks();
    nearest();
    let mut rng = fastrand::Rng::with_seed(1);
    lookups("random", &Vec::from_iter((0..QUERIES).map(|_| rng.u32(..1_000_000_000))));
    lookups("in order", &Vec::from_iter(0..QUERIES as u32));
}
