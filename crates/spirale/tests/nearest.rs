#![cfg(feature = "std")]

mod naive;

use spirale::{AnySpiral, Cell, Endless, Rect, Spiral};

fn square_spirals(centre: Cell) -> Vec<Endless> {
    let square = |spiral| if let AnySpiral::Endless(own) = spiral { Some(own) } else { None };
    naive::endless(centre).into_iter().filter_map(square).collect()
}

/// The plain way: collect, and sort.
fn sorted(spiral: Endless, centre: Cell, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(cells.filter(|&cell| spiral.index_of(cell).is_some()));
    cells.sort_by_key(|&cell| (cell.squared_distance(centre), spiral.index_of(cell)));
    cells
}

#[test]
fn a_disc_comes_as_if_it_were_sorted() {
    let (centre, square) = (Cell::new(4, -7), Rect::new((-70, -80), (70, 70)).unwrap());
    for spiral in square_spirals(centre) {
        for radius in [0, 1, 5, 65] {
            let is_inside =
                |cell: &Cell| (cell.row - 4).pow(2) + (cell.col + 7).pow(2) <= radius * radius;
            let expected = sorted(spiral, centre, naive::places(square).filter(is_inside));
            assert_eq!(Vec::from_iter(spiral.nearest().up_to(radius as u64)), expected);
            assert!(spiral.nearest().take(expected.len()).eq(expected));
        }
    }
}

#[test]
fn any_rectangle_from_any_centre_comes_as_if_it_were_sorted() {
    let mut rng = fastrand::Rng::with_seed(14);
    for round in 0..1500 {
        let is_small = round % 2 == 0;
        let mut line = || if is_small { rng.i64(-9..9) } else { naive::coordinate(&mut rng) };
        let (centre, inside) = (Cell::new(line(), line()), Cell::new(line(), line()));
        let rect = naive::rect_around(&mut rng, inside, 14, 14);
        let spiral = rng.choice(square_spirals(centre)).unwrap();
        let expected = sorted(spiral, centre, naive::places(rect));
        assert_eq!(Vec::from_iter(spiral.nearest().within(rect)), expected, "{spiral:?} {rect:?}");

        let (rings, radius) = (rng.u64(..6)..rng.u64(..14), rng.u64(..15));
        let is_kept = |cell: &Cell| {
            rings.contains(&cell.chebyshev_distance(centre))
                && cell.squared_distance(centre) <= (radius * radius).into()
        };
        let narrowed = spiral.nearest().rings(rings.clone()).within(rect).up_to(radius);
        assert!(narrowed.eq(expected.into_iter().filter(is_kept)));
    }
}

#[test]
fn a_far_and_huge_rectangle_starts_at_once() {
    let far = 1_000_000_000_000_000_000;
    let half_plane = Rect::new((-i64::MAX, far), (i64::MAX, i64::MAX)).unwrap();
    let first = Endless::default().nearest().within(half_plane).take(3);
    assert!(first.eq([(0, far), (1, far), (-1, far)].map(Cell::from)));
}
