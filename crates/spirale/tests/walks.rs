mod naive;

use std::collections::VecDeque;

use spirale::{AnySpiral, Cell, Endless, Grid, Rect, Spiral, Triangle, table};

fn small_spirals() -> impl Iterator<Item = AnySpiral> {
    let grids = [(1, 1), (1, 6), (7, 1), (2, 2), (4, 9), (9, 5), (10, 10), (11, 11), (12, 12)];
    let grids = grids.into_iter().flat_map(|(rows, cols)| naive::grids(rows, cols));
    naive::endless(Cell::new(3, 2)).into_iter().chain(grids)
}

#[test]
fn steps_and_jumps_from_both_ends_act_like_a_deque() {
    let mut rng = fastrand::Rng::with_seed(2);
    for spiral in small_spirals() {
        let mut expected = VecDeque::from(naive::path(spiral.shape(), spiral.layout(), 300));
        let mut walk = spiral.walk(..300);
        while !expected.is_empty() {
            let jump = rng.usize(..9).saturating_sub(4);
            if rng.u8(..3) > 0 {
                assert_eq!(
                    walk.nth(jump),
                    (0..=jump).map(|_| expected.pop_front()).last().unwrap()
                );
            } else {
                assert_eq!(
                    walk.nth_back(jump),
                    (0..=jump).map(|_| expected.pop_back()).last().unwrap()
                );
            }
            assert_eq!(walk.size_hint(), expected.iter().size_hint());
            let mut folded = Vec::new();
            walk.clone().for_each(|cell| folded.push(cell));
            assert_eq!(expected, folded);
        }
        assert_eq!((walk.next(), walk.next_back()), (None, None));
    }
}

#[test]
fn a_jump_of_any_size_lands_at_once() {
    let spiral = Endless::default();
    let side = (usize::MAX.isqrt() - 1) | 1;
    let ring = side as i64 / 2;
    assert_eq!(spiral.cells().nth(side * side - 1), Some(Cell::new(ring, ring)));
    let huge = Grid::new(1 << 62, 1 << 62).unwrap().cells();
    assert_eq!((huge.remaining(), huge.size_hint()), (1 << 124, (usize::MAX, None)));
}

#[test]
fn ring_walks_hold_exactly_their_rings() {
    for spiral in small_spirals() {
        let path = naive::path(spiral.shape(), spiral.layout(), 1000);
        for (inner, outer) in [(0, 0), (0, 3), (2, 2), (1, 7), (3, 1)] {
            let wanted = |cell: &&Cell| (inner..=outer).contains(&spiral.ring_of(**cell).unwrap());
            let expected: Vec<Cell> = path.iter().filter(wanted).copied().collect();
            assert_eq!(spiral.rings(inner..=outer).remaining(), expected.len() as u128);
            assert_eq!(spiral.rings(inner..=outer).collect::<Vec<_>>(), expected);
        }
        let by_runs = spiral.runs(1).flat_map(|run| spiral.walk(run.indices()));
        assert!(by_runs.eq(spiral.ring(1)));
        let part = spiral.walk(1..path.len() as u128);
        assert!(part.clone().runs().flatten().eq(path[1..].iter().copied()));
        assert!(part.indexed().eq((0..).zip(path.iter().copied()).skip(1)));
        let middle = path.len() / 2;
        assert!(spiral.walk_from(path[middle]).unwrap().zip(&path[middle..]).all(|(a, b)| a == *b));
    }
}

#[test]
fn clipping_equals_filtering() {
    let mut rng = fastrand::Rng::with_seed(3);
    for spiral in small_spirals() {
        let path = naive::path(spiral.shape(), spiral.layout(), 4000);
        for _ in 0..40 {
            let near = Cell::new(rng.i64(-3..14), rng.i64(-3..14));
            let rect = naive::rect_around(&mut rng, near, 10, 10);
            let (from, to) = (rng.u128(..60), rng.u128(..400));
            let inside: Vec<_> =
                (0..).zip(path.iter().copied()).filter(|(_, cell)| rect.contains(*cell)).collect();
            assert_eq!(
                spiral.within(rect).indexed().collect::<Vec<_>>(),
                inside,
                "{spiral:?} {rect:?}"
            );
            assert_eq!(
                spiral.index_range(rect),
                inside.first().zip(inside.last()).map(|(a, b)| (a.0, b.0))
            );
            let part =
                inside.iter().filter(|(index, _)| (from..to).contains(index)).map(|pair| pair.1);
            assert!(spiral.walk(from..to).within(rect).eq(part.clone()));
            assert!(spiral.walk(..to).within(rect).resume_at(from).eq(part));
            let by_runs = spiral.within(rect).runs().flat_map(|run| run.indices());
            assert!(by_runs.eq(inside.iter().map(|pair| pair.0)));
        }
    }
}

#[test]
fn clipping_far_away_equals_sorting() {
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..5000 {
        let (spiral, mut cell) = naive::extreme(&mut rng);
        if rng.u8(..4) == 0 {
            cell = Cell::new(naive::coordinate(&mut rng), naive::coordinate(&mut rng));
        }
        let (rows, cols) = rng.choice([(6, 6), (2, 60), (60, 2)]).unwrap();
        let rect = naive::rect_around(&mut rng, cell, rows, cols);
        let mut expected: Vec<_> =
            naive::places(rect).filter_map(|cell| Some((spiral.index_of(cell)?, cell))).collect();
        expected.sort();
        assert_eq!(
            spiral.within(rect).indexed().collect::<Vec<_>>(),
            expected,
            "{spiral:?} {rect:?}"
        );
    }
}

#[test]
fn slices_are_read_and_filled_in_spiral_order() {
    let grid = Grid::new(3, 4).unwrap();
    let matrix: Vec<u8> = (1..=12).collect();
    let order: Vec<u8> = table::read(grid, &matrix).unwrap().copied().collect();
    assert_eq!(order, [1, 2, 3, 4, 8, 12, 11, 10, 9, 5, 6, 7]);

    let (mut filled, mut values) = ([0; 9], 1..100);
    assert_eq!(table::fill(Triangle::new(3).unwrap(), &mut filled, &mut values), Ok(6));
    assert_eq!((filled, values.next()), ([1, 0, 0, 6, 2, 0, 5, 4, 3], Some(7)));
    assert!(
        table::read(grid, &filled).is_err() && table::read(Endless::default(), &filled).is_err()
    );
    assert_eq!(grid.bounds(), Rect::new((0, 0), (2, 3)).ok());
}

#[cfg(feature = "ndarray")]
#[test]
fn views_work_whatever_their_strides() {
    use ndarray::{array, s};
    let mut matrix = array![[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]];
    let grid = Grid::new(2, 3).unwrap();
    let twisted = matrix.slice(s![..;-1, ..;2]).reversed_axes();
    assert!(table::read_view(grid, twisted).unwrap().eq(&[9, 5, 1, 3, 7, 11]));
    assert!(table::read_view(grid, twisted.t()).is_err());
    assert_eq!(table::fill_view(grid, matrix.slice_mut(s![1.., 1..;-1]), 21..), Ok(6));
    assert_eq!(matrix, array![[1, 2, 3, 4], [5, 23, 22, 21], [9, 24, 25, 26]]);
}
