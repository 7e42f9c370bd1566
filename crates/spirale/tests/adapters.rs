//! std's adapters on walks that are longer than `usize` counts: no length is ever untrue.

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

#[test]
fn adapters_are_right_on_a_huge_walk() {
    assert!(huge_walks().len() >= 2);
    for (walk, [a, b, c, d]) in huge_walks() {
        let (spiral, walk) = (walk.spiral(), || walk.clone());
        assert_eq!(spiral.walk(..3).rev().collect::<Vec<_>>(), [c, b, a]);
        assert_eq!(walk().skip(1).take(3).collect::<Vec<_>>(), [b, c, d]);
        assert_eq!(walk().step_by(3).take(2).collect::<Vec<_>>(), [a, d]);
        assert_eq!(walk().indexed().nth(2), Some((2, c)));

        let last = spiral.cell_at(walk().remaining() - 1);
        assert_eq!([walk().next_back(), walk().last(), walk().skip(1).last()], [last; 3]);
        assert_eq!(walk().size_hint(), (usize::MAX, None));
        assert_eq!(walk().skip(1).size_hint().1, None);
    }
}

#[test]
#[should_panic = "use remaining()"]
fn a_count_that_does_not_fit_names_the_way_out() {
    Endless::default().cells().count();
}

#[test]
fn a_table_in_memory_has_an_exact_length() {
    let mut values = spirale::table::read(Grid::new(2, 3).unwrap(), b"abcdef").unwrap();
    assert_eq!((values.next(), values.next_back(), values.len()), (Some(&b'a'), Some(&b'd'), 4));
    assert_eq!(Vec::from_iter(values.take(2).rev()), [&b'c', &b'b']);
}
