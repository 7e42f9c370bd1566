use spirale::{Cell, Direction, Error, Hex, Number, Rect};

const MAX: i64 = i64::MAX;

#[test]
fn operators_take_cells_pairs_and_directions() {
    let mut cell = Cell::new(2, -3);
    assert_eq!(cell + Cell::new(1, 1) - (5, 0), Cell::new(-2, -2));
    assert_eq!(-cell * 3, Cell::new(-6, 9));
    cell += Direction::Left;
    cell -= [1, 1];
    assert_eq!(cell, Cell::new(1, -5));
}

#[test]
fn a_sum_past_the_edge_stays_off_the_plane() {
    let (edge, plane) = (Cell::new(MAX, -MAX), Rect::new((-MAX, -MAX), (MAX, MAX)).unwrap());
    for lost in [edge + (1, 0), edge - (0, 1), edge * 2, Cell::new(i64::MIN, 0)] {
        let later = [lost, lost + (5, 5), lost - lost, lost * Cell::default().row, -lost];
        assert!(!later.into_iter().any(|cell| plane.contains(cell)));
    }
    assert_eq!((edge.checked_add((1, 0)), edge.checked_sub((0, 1))), (None, None));
    assert_eq!(edge.checked_sub(edge), Some(Cell::new(0, 0)));
    assert_eq!((edge.neighbours().count(), edge.all_neighbours().count()), (2, 3));
    assert_eq!(edge.manhattan_distance(-edge), 4 * MAX as u128);
    assert_eq!(edge.squared_distance(-edge), u128::MAX);
}

#[test]
fn neighbours_are_the_cells_at_distance_one() {
    let (centre, hex) = (Cell::new(3, -1), Hex::default());
    let assert_are = |found: &mut dyn Iterator<Item = Cell>, is_next: &dyn Fn(Cell) -> bool| {
        let mut found = Vec::from_iter(found);
        found.sort();
        let area = Rect::new((0, -5), (6, 3)).unwrap();
        assert_eq!(found, Vec::from_iter(area.into_iter().filter(|&cell| is_next(cell))));
        found.len()
    };
    let counts = [
        assert_are(&mut centre.neighbours(), &|cell| centre.manhattan_distance(cell) == 1),
        assert_are(&mut centre.all_neighbours(), &|cell| centre.chebyshev_distance(cell) == 1),
        assert_are(&mut hex.neighbours(centre), &|cell| hex.distance(centre, cell) == Some(1)),
    ];
    assert_eq!(counts, [4, 8, 6]);
    assert_eq!(centre.squared_distance((0, 3)), 25);
    #[cfg(feature = "std")]
    assert_eq!(centre.distance((0, 3)), 5.0);
}

#[test]
fn a_rectangle_iterates_at_the_edge_of_the_plane() {
    let cells = Rect::new((MAX - 1, MAX), (MAX, MAX)).unwrap().into_iter();
    assert_eq!(cells.size_hint(), (2, Some(2)));
    assert!(cells.eq([Cell::new(MAX - 1, MAX), Cell::new(MAX, MAX)]));
}

#[test]
fn conversions_refuse_what_does_not_fit() {
    assert_eq!(Cell::from_i32((i32::MIN, 7)).try_into(), Ok((i32::MIN, 7)));
    // This line also shows that a pair of literals is still read as `i64`.
    assert!(<(i32, i32)>::try_from(Cell::from((0, 5_000_000_000))).is_err());
    assert_eq!(i8::try_from(Number::from(-128i64)), Ok(-128));
    assert_eq!(i128::try_from(Number::from(i128::MIN)), Ok(i128::MIN));
    assert_eq!(u128::try_from(Number::from(u128::MAX)), Ok(u128::MAX));
    assert_eq!(u64::try_from(Number::from(-1i64)), Err(Error::OutOfRange));
    assert_eq!(i128::try_from(Number::from(1u128 << 127)), Err(Error::OutOfRange));
    assert_eq!(Number::from(-3i64).to_f64(), -3.0);
}

#[cfg(feature = "mint")]
#[test]
fn mint_has_the_column_first() {
    let point = mint::Point2 { x: 5, y: -2 };
    assert_eq!(Cell::from(point), Cell::new(-2, 5));
    assert_eq!(Cell::new(-2, 5).try_into(), Ok(point));
    assert_eq!(mint::Vector2::<i64>::from(Cell::new(MAX, 0)).y, MAX);
    assert!(mint::Vector2::<i32>::try_from(Cell::new(MAX, 0)).is_err());
}
