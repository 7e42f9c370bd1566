mod naive;

use std::collections::HashMap;

use spirale::{
    AnySpiral, Bar, Cell, Corner, Diamond, DiamondGrid, Endless, Error, Grid, Hex, Rect, Shape,
    Spiral, Triangle,
};

const MAX: i64 = i64::MAX;

fn assert_follows_walker(spiral: AnySpiral, area: Rect) {
    let path = naive::path(spiral.shape(), spiral.layout(), 5000);
    let indices: HashMap<Cell, u128> = path.iter().copied().zip(0..).collect();
    for cell in naive::places(area) {
        assert_eq!(spiral.index_of(cell), indices.get(&cell).copied(), "{spiral:?} {cell}");
    }
    for (&cell, index) in path.iter().zip(0..) {
        assert_eq!(spiral.cell_at(index), Some(cell), "{spiral:?} {index}");
        assert_eq!(spiral.ring_at(index), spiral.ring_of(cell));
    }
    assert!(spiral.cells().take(path.len()).eq(path.iter().copied()), "{spiral:?}");
    if spiral.bounds().is_some() {
        assert_eq!(spiral.cell_at(path.len() as u128), None);
        assert!(spiral.cells().rev().eq(path.iter().rev().copied()));
        assert_eq!(spiral.cells().count(), path.len());
    }
}

#[test]
fn endless_shapes_follow_their_walkers() {
    assert_eq!(naive::endless(Cell::default()).len(), 12 * 8);
    for spiral in [(0, 0), (2, -1)].into_iter().flat_map(|centre| naive::endless(centre.into())) {
        assert_follows_walker(spiral, Rect::new((-9, -9), (9, 9)).unwrap());
    }
}

#[test]
fn far_cells_agree_with_the_peer() {
    let plain = Endless::default().layout();
    let shapes = Shape::all().map(|shape| (AnySpiral::of(shape, plain).unwrap(), 0));
    let bars = [1, 2, 5, 40].map(|wider| (Bar::new(wider).unwrap().into(), wider));
    let mut compared = 0;
    for (spiral, wider) in shapes.chain(bars) {
        for (number, cell) in naive::peer::points(spiral.shape(), wider, "far").unwrap_or_default()
        {
            let index = number as u128 - 1;
            assert_eq!((spiral.cell_at(index), spiral.index_of(cell)), (Some(cell), Some(index)));
            compared += 1;
        }
    }
    assert_eq!(compared, 10 * 41);
}

#[test]
fn each_shape_has_one_name() {
    assert!(Shape::all().all(|shape| shape.name() == format!("{shape:?}").to_lowercase()));
    assert_eq!("Square".parse::<Shape>(), Err(Error::NoSuchShape));
}

#[test]
fn a_bar_fills_any_rectangle_by_neighbouring_steps() {
    for corner in Rect::new((3, -2), (12, 7)).unwrap() {
        let rect = Rect::new((3, -2), corner).unwrap();
        let mut cells = Vec::from_iter(Bar::filling(rect).unwrap());
        assert!(cells.windows(2).all(|pair| pair[0].manhattan_distance(pair[1]) == 1));
        cells.sort();
        assert!(cells.into_iter().eq(naive::places(rect)), "{rect:?}");
    }
    assert!(Bar::filling(Rect::new((0, -MAX), (0, MAX)).unwrap()).is_err());
    assert!(Bar::filling(Rect::new((MAX - 1, 0), (MAX, 5)).unwrap()).is_err());
    assert_eq!(Bar::new(1 << 63), Err(Error::OutOfRange));
}

#[test]
fn every_grid_up_to_12_follows_its_walker() {
    assert_eq!(naive::grids(5, 5).len(), 16 + 12 + 16 + 16);
    for spiral in (1..=12).flat_map(|rows| (1..=12).flat_map(move |cols| naive::grids(rows, cols)))
    {
        assert_follows_walker(spiral, Rect::new((-1, -1), (13, 13)).unwrap());
    }
}

#[test]
fn round_trips_and_neighbours_hold_up_to_the_extremes() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..30_000 {
        let (spiral, cell) = naive::extreme(&mut rng);
        let index = spiral.index_of(cell).unwrap();
        assert_eq!(spiral.cell_at(index), Some(cell), "{spiral:?}");
        let ring = spiral.ring_of(cell).unwrap();
        assert_eq!(spiral.ring_at(index), Some(ring));
        assert!(spiral.ring_indices(ring).unwrap().contains(&index));
        if let Some(next) = spiral.cell_at(index + 1) {
            assert_eq!(spiral.index_of(next), Some(index + 1));
            let (rows, cols) = (next.row.abs_diff(cell.row), next.col.abs_diff(cell.col));
            let is_neighbour = match spiral.shape() {
                "square" | "corner" => rows + cols == 1,
                "hex" => rows + cols == 2,
                "triangle" if spiral.bounds().is_none() => rows + cols == 2,
                _ => rows.max(cols) == 1,
            };
            assert!(is_neighbour, "{spiral:?} {cell} {next}");
        }
    }
}

#[test]
fn the_plane_ends_at_an_odd_square() {
    let (spiral, last) = (Endless::default(), u128::from(u64::MAX).pow(2) - 1);
    assert_eq!(spiral.index_of(Cell::new(MAX, MAX)), Some(last));
    assert_eq!(spiral.cells().next_back(), Some(Cell::new(MAX, MAX)));
    assert_eq!(spiral.cell_at(last + 1), None);
}

#[test]
fn what_is_out_of_range_is_none() {
    for centre in [(0, 0), (MAX, -MAX), (i64::MIN, 0)] {
        for spiral in
            naive::endless(centre.into()).into_iter().chain(naive::grids(MAX as u64, MAX as u64))
        {
            assert_eq!(spiral.index_of(Cell::new(i64::MIN, 0)), None);
            assert_eq!(spiral.index_of(Cell::new(0, i64::MIN)), None);
            assert_eq!((spiral.cell_at(u128::MAX), spiral.ring_at(u128::MAX)), (None, None));
            assert_eq!((spiral.ring(u64::MAX).next(), spiral.runs(u64::MAX).next()), (None, None));
            let last = spiral.cells().next_back();
            assert!(last.is_none_or(|cell| spiral.index_of(cell).is_some()));
        }
    }
    assert_eq!(Diamond::default().index_of(Cell::new(MAX, 1)), None);
    assert_eq!(Endless::default().around((MAX, 0)).index_of(Cell::new(-1, 0)), None);
    assert_eq!(Endless::default().around((0, MAX)).cell_at(1), None);
}

#[test]
fn impossible_spirals_are_errors() {
    assert_eq!(Grid::new(0, 3), Err(Error::Size));
    assert_eq!(Grid::new(3, 1 << 63), Err(Error::Size));
    assert_eq!(Triangle::new(3).unwrap().corner(Corner::TopRight), Err(Error::NoSuchCorner));
    let layout = Grid::new(2, 3).unwrap().layout();
    assert_eq!(AnySpiral::new("triangle", layout), Err(Error::NotSquare));
    assert_eq!(AnySpiral::new("hex", layout), Err(Error::NoSuchShape));
    assert_eq!(AnySpiral::new("corner", layout), Err(Error::NotSquare));
    assert_eq!(DiamondGrid::new(4), Err(Error::EvenSize));
    assert_eq!(Rect::new((1, 0), (0, 0)), Err(Error::CornerOrder));
}

#[test]
fn hex_rings_are_axial_distances() {
    for spiral in [(0, 0), (3, 4)].into_iter().flat_map(|centre| naive::endless(centre.into())) {
        let AnySpiral::Hex(hex) = spiral else { continue };
        let (q0, r0) = hex.to_axial(hex.cell_at(0).unwrap()).unwrap();
        for cell in hex.rings(..6) {
            let (q, r) = hex.to_axial(cell).unwrap();
            assert_eq!(hex.from_axial(q, r), Some(cell));
            let (q, r) = (q - q0, r - r0);
            assert_eq!(hex.ring_of(cell), Some((q.abs() + r.abs() + (q + r).abs()) as u64 / 2));
        }
    }
    assert_eq!(Hex::default().to_axial(Cell::new(0, 1)), None);
    assert_eq!(Hex::default().to_axial(Cell::new(-MAX, MAX)), Some((MAX, -MAX)));
    assert_eq!(Hex::default().from_axial(MAX, 0), None);
}

#[cfg(feature = "serde")]
#[test]
fn stored_values_keep_their_format() {
    use spirale::{Direction, Turn, Winding};
    let text = r#"[[{"row":-1,"col":2},{"row":3,"col":4}],"up","ccw","bottom-left","outward"]"#;
    let rect = Rect::new((-1, 2), (3, 4)).unwrap();
    let value = (rect, Direction::Up, Turn::Anticlockwise, Corner::BottomLeft, Winding::Outward);
    assert_eq!(serde_json::to_string(&value).unwrap(), text);
    assert_eq!(value, serde_json::from_str(text).unwrap());
    assert!(serde_json::from_str::<Rect>(r#"[{"row":1,"col":0},{"row":0,"col":0}]"#).is_err());
}
