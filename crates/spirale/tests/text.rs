#![cfg(feature = "std")]

mod naive;

use spirale::text::{Format, Printer};
use spirale::{Anvil, AnySpiral, Cell, Endless, Grid, Numbering, Octagram, Rect, Spiral};

const FORMATS: [Format; 5] = [Format::Text, Format::Plain, Format::Csv, Format::Tsv, Format::Json];

/// The writer's plain twin: every number through `to_string`.
fn formatted(spiral: AnySpiral, window: Rect, format: Format, start: i128) -> String {
    let number = |index: u128| match index.checked_add_signed(start) {
        Some(number) => number.to_string(),
        None => (index as i128 + start).to_string(),
    };
    let blank = if format == Format::Json { "null" } else { "" };
    let fields: Vec<String> = naive::places(window)
        .map(|cell| spiral.index_of(cell).map_or(blank.into(), number))
        .collect();
    let width =
        if format == Format::Text { fields.iter().map(String::len).max().unwrap() } else { 0 };
    let fields: Vec<String> = fields.iter().map(|field| format!("{field:>width$}")).collect();
    let rows = fields.chunks(window.cols() as usize);
    match format {
        Format::Json => {
            format!("[[{}]]\n", rows.map(|row| row.join(",")).collect::<Vec<_>>().join("],\n ["))
        }
        Format::Csv => rows.map(|row| row.join(",") + "\n").collect(),
        Format::Tsv => rows.map(|row| row.join("\t") + "\n").collect(),
        _ => rows.map(|row| row.join(" ").trim_end().to_owned() + "\n").collect(),
    }
}

fn assert_prints_plainly(spiral: AnySpiral, window: Rect, format: Format, start: i128) {
    let printer = Printer::new(spiral, window).unwrap().format(format);
    let (mut text, mut progress) = (Vec::new(), Vec::new());
    let printer = printer.numbering(Numbering::starting_at(start).unwrap());
    printer.write_with_progress(&mut text, |done| progress.push(done)).unwrap();
    let same = text == formatted(spiral, window, format, start).as_bytes();
    assert!(same, "{spiral:?} {window:?} {format:?} from {start}");
    assert!(progress.is_sorted() && progress.last() == Some(&window.area()));
}

#[test]
fn every_variant_prints_plainly_in_every_format() {
    let grids = [(1, 1), (3, 3), (2, 70), (70, 2), (90, 90), (91, 91), (51, 130)];
    let grids = grids.into_iter().flat_map(|(rows, cols)| naive::grids(rows, cols));
    for spiral in naive::endless(Cell::new(0, 0)).into_iter().chain(grids) {
        let window = spiral.bounds().unwrap_or(Rect::new((-40, -70), (45, 66)).unwrap());
        for (format, start) in FORMATS.into_iter().zip([1, 9000, 1, -1500, 0]) {
            assert_prints_plainly(spiral, window, format, start);
        }
    }
}

#[test]
fn every_change_of_digit_count_prints_plainly() {
    let mut rng = fastrand::Rng::with_seed(5);
    let spirals =
        [naive::endless(Cell::new(0, 0)), naive::grids(i64::MAX as u64, i64::MAX as u64)].concat();
    for power in (1..=38).map(|digits| 10u128.pow(digits)) {
        for _ in 0..30 {
            let spiral = *rng.choice(&spirals).unwrap();
            let start = rng.i128(..).rem_euclid(power.isqrt().min(1 << 62) as i128 * 3);
            let Some(cell) = spiral.cell_at(power - start as u128) else { continue };
            let window = naive::rect_around(&mut rng, cell, 12, 400);
            let window =
                spiral.bounds().map_or(window, |bounds| bounds.intersection(window).unwrap());
            if spiral.covers(window) {
                assert_prints_plainly(spiral, window, rng.choice(FORMATS).unwrap(), start);
            }
        }
    }
}

#[test]
fn windows_at_the_extremes_print_plainly_or_are_refused() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..1500 {
        let (spiral, cell) = naive::extreme(&mut rng);
        let (rows, cols) = rng.choice([(3, 3), (300, 4), (14, 200), (4, 700)]).unwrap();
        let window = naive::rect_around(&mut rng, cell, rows, cols);
        let window = spiral.bounds().map_or(window, |bounds| bounds.intersection(window).unwrap());
        let start = rng.choice([1, 0, -5000, u64::MAX.into(), -i128::from(u64::MAX)]).unwrap();
        let in_range = |place| naive::in_range(spiral.shape(), spiral.layout(), place);
        let is_covered = naive::places(window).all(in_range);
        assert_eq!(spiral.covers(window), is_covered, "{spiral:?} {window:?}");
        if is_covered {
            assert_prints_plainly(spiral, window, rng.choice(FORMATS).unwrap(), start);
        } else {
            assert!(Printer::new(spiral, window).is_err());
        }
    }
}

#[test]
fn a_notch_in_the_last_ring_is_not_covered() {
    let last = i64::MAX / 2;
    let across_the_notch = Rect::new((-5, last), (5, last + 1)).unwrap();
    for spiral in [AnySpiral::from(Octagram::default()), Anvil::default().into()] {
        assert!(across_the_notch.corners().iter().all(|&corner| spiral.index_of(corner).is_some()));
        assert!(!spiral.covers(across_the_notch));
        assert!(spiral.covers(Rect::new((-5, last - 1), (5, last)).unwrap()));
    }
}

#[test]
fn output_that_spans_many_buffers_prints_plainly() {
    let long_rows = Rect::new((-200_001, -230_000), (-200_000, 230_000)).unwrap();
    let many_rows = Rect::new((300, -1300), (420, 1300)).unwrap();
    let tall = Rect::new((-20_000, -1), (20_000, 1)).unwrap();
    for (spiral, format) in naive::endless(Cell::new(0, 0)).into_iter().zip(FORMATS) {
        for window in [long_rows, many_rows, tall] {
            assert_prints_plainly(spiral, window, format, 1);
        }
    }
    let triangle = naive::grids(900_000, 900_000)[1];
    assert_prints_plainly(triangle, Rect::new((5, 0), (6, 500_000)).unwrap(), Format::Json, 1);
    assert_prints_plainly(triangle, Rect::new((5, 9), (6, 500_000)).unwrap(), Format::Text, 1);
}

#[test]
fn a_failing_writer_stops_even_the_whole_plane() {
    let plane = Rect::new((-i64::MAX, -i64::MAX), (i64::MAX, i64::MAX)).unwrap();
    let mut room = [0; 100];
    assert!(Printer::new(Endless::default(), plane).unwrap().write_to(&mut room[..]).is_err());
    assert!(room.starts_with(((u128::from(u64::MAX) - 1).pow(2) + 1).to_string().as_bytes()));
    assert!(Printer::new(Grid::new(3, 3).unwrap(), plane).is_err());
}
