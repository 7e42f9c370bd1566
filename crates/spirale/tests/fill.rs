mod naive;

use spirale::table::fill_numbers;
use spirale::{AnySpiral, Cell, Endless, Error, Grid, Numbering, Rect, Spiral};

const BLANK: i64 = i64::MIN;

fn assert_fills_cell_by_cell(spiral: AnySpiral, window: Rect, start: i64) {
    let mut numbers = vec![BLANK; window.area() as usize];
    let numbering = Numbering::starting_at(start.into()).unwrap();
    fill_numbers(spiral, window, numbering, &mut numbers).unwrap();
    let number = |cell| spiral.index_of(cell).map_or(BLANK, |index| index as i64 + start);
    assert!(naive::places(window).map(number).eq(numbers), "{spiral:?} {window:?}");
}

#[test]
fn every_variant_fills_wide_and_narrow_windows() {
    let windows = [((-40, -70), (45, 66)), ((-2100, -2), (2100, 3)), ((7, 9), (7, 9))];
    for spiral in naive::endless(Cell::new(2, -1)) {
        for (top_left, bottom_right) in windows {
            assert_fills_cell_by_cell(spiral, Rect::new(top_left, bottom_right).unwrap(), -500);
        }
    }
    let sizes = [(1, 1), (3, 3), (2, 70), (70, 2), (31, 31), (90, 90), (91, 91)];
    for spiral in sizes.into_iter().flat_map(|(rows, cols)| naive::grids(rows, cols)) {
        assert_fills_cell_by_cell(spiral, spiral.bounds().unwrap(), 1);
    }
}

#[test]
fn far_windows_fill_exactly() {
    let mut rng = fastrand::Rng::with_seed(13);
    for spiral in naive::endless(Cell::new(0, 0)) {
        let on_path = spiral.cell_at(rng.u128(1 << 61..1 << 62)).unwrap();
        assert_fills_cell_by_cell(spiral, naive::rect_around(&mut rng, on_path, 5, 90), 1);
    }
}

#[test]
fn a_number_that_the_type_cannot_hold_is_refused_and_nothing_is_written() {
    let grid = Grid::new(16, 16).unwrap();
    let (window, mut bytes) = (grid.bounds().unwrap(), [7u8; 256]);
    let mut fill =
        |start| fill_numbers(grid, window, Numbering::starting_at(start).unwrap(), &mut bytes);
    assert_eq!([fill(1), fill(-1)], [Err(Error::OutOfRange); 2]);
    assert_eq!(bytes, [7; 256]);
    fill_numbers(grid, window, Numbering::starting_at(0).unwrap(), &mut bytes).unwrap();
    assert_eq!(bytes.iter().max(), Some(&255));

    let too_short = fill_numbers(Endless::default(), window, Numbering::default(), &mut [0; 255]);
    assert_eq!(too_short, Err(Error::TableSize));
}
