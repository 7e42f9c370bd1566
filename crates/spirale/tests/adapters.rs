//! std's adapters on walks that are longer than `usize` counts: each is right, or fails at once.

use std::panic::{AssertUnwindSafe, catch_unwind};

use spirale::{AnySpiral, Cell, Endless, Grid, Spiral, Walk};

/// Each with its first cells. The last walk is huge only on a 32-bit target.
fn huge_walks() -> Vec<(Walk<AnySpiral>, [Cell; 4])> {
    let top_row = [(0, 0), (0, 1), (0, 2), (0, 3)];
    let grid = |side| AnySpiral::from(Grid::new(side, side).unwrap());
    let all = [
        (Endless::default().into(), [(0, 0), (0, 1), (-1, 1), (-1, 0)]),
        (grid(1 << 40), top_row),
        (grid(70_000), top_row),
    ];
    let walks = all.map(|(spiral, first)| (spiral.cells(), first.map(Cell::from)));
    walks.into_iter().filter(|(walk, _)| walk.remaining() > usize::MAX as u128).collect()
}

fn assert_names_the_way_out<T>(attempt: impl FnOnce() -> T) {
    let failure = catch_unwind(AssertUnwindSafe(attempt)).err().expect("it should have failed");
    assert!(failure.downcast_ref::<String>().unwrap().contains("walk(..n)"));
}

#[test]
fn what_can_be_right_is_right() {
    for (walk, [a, b, c, d]) in huge_walks() {
        let walk = || walk.clone();
        assert_eq!(walk().take(3).rev().collect::<Vec<_>>(), [c, b, a]);
        assert_eq!(walk().take(3).enumerate().next_back(), Some((2, c)));
        assert_eq!(walk().take(4).zip(0..3).next_back(), Some((c, 2)));
        assert_eq!(walk().skip(1).take(3).collect::<Vec<_>>(), [b, c, d]);
        assert_eq!(walk().step_by(3).take(2).collect::<Vec<_>>(), [a, d]);
        assert_eq!(walk().zip(0..3).len(), 3);
        assert_eq!(walk().indexed().nth(2), Some((2, c)));

        let last = walk().spiral().cell_at(walk().remaining() - 1);
        assert_eq!([walk().next_back(), walk().last(), walk().skip(1).last()], [last; 3]);
        assert_eq!([walk().len(), walk().count(), walk().skip(1).len()], [usize::MAX; 3]);
        assert_eq!(walk().size_hint(), (usize::MAX, None));
    }
}

#[test]
fn what_needs_the_exact_length_names_the_way_out() {
    assert!(huge_walks().len() >= 2);
    for (walk, _) in huge_walks() {
        let walk = || walk.clone();
        assert_names_the_way_out(|| walk().zip(0..3).next_back());
        assert_names_the_way_out(|| (0..3).zip(walk()).next_back());
        assert_names_the_way_out(|| walk().enumerate().next_back());
        assert_names_the_way_out(|| walk().step_by(2).next_back());
        assert_names_the_way_out(|| walk().map(|cell| cell.row).take(3).next_back());
        assert_names_the_way_out(|| walk().by_ref().take(3).next_back());
        assert_names_the_way_out(|| walk().skip(1).take(3).next_back());
        assert_names_the_way_out(|| walk().skip(1).zip(0..3).next_back());
        assert_names_the_way_out(|| walk().rposition(|_| true));
    }
}

#[test]
fn on_a_short_walk_the_adapters_act_as_on_a_list() {
    let walk = Grid::new(3, 4).unwrap().cells();
    let list = Vec::from_iter(walk.clone()).into_iter();
    for (skipped, taken) in [(0, 0), (0, 5), (3, 4), (10, 9), (12, 1), (usize::MAX, usize::MAX)] {
        let (ours, theirs) = (walk.clone().skip(skipped), list.clone().skip(skipped));
        assert_eq!(ours.len(), theirs.len());
        assert!(ours.take(taken).rev().eq(theirs.take(taken).rev()));
        assert!(walk.clone().take(taken).rev().eq(list.clone().take(taken).rev()));
    }
}
