use fastrand::Rng;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::arithmetic::is_true;
use crate::run::{answer, assert_fits_screen, assert_says, feed, output, spirale};

#[derive(Deserialize)]
struct Lesson {
    steps: Vec<Step>,
}

/// Numbers stay text, since they outgrow every JSON reader's.
#[derive(Deserialize)]
struct Step {
    kind: String,
    text: String,
    equations: Vec<String>,
    number: Option<Box<RawValue>>,
    cell: Option<[i64; 2]>,
    last: Option<Box<RawValue>>,
    end: Option<[i64; 2]>,
    width: Option<usize>,
}

impl Step {
    fn claim(&self) -> Option<(String, String)> {
        let [row, col] = self.cell?;
        Some((format!("{row} {col}\n"), format!("{}\n", self.number.as_ref()?)))
    }
}

/// Checks what holds for every lesson: true equations, true numbers in cells, and real Korean.
fn lesson(question: &str, options: &str) -> Vec<Step> {
    let asked = format!("explain {question} --format json --lang ko");
    let steps = serde_json::from_str::<Lesson>(&output(&asked)).unwrap().steps;
    for step in &steps {
        assert!(step.equations.iter().all(|one| is_true(one)), "{asked}: {:?}", step.equations);
        assert!(step.text.contains("니다") && !step.text.contains('['), "{}", step.text);
    }
    let (cells, numbers): (String, String) = steps.iter().filter_map(Step::claim).unzip();
    assert_eq!(answer(&format!("at {options}"), cells), numbers, "{asked}");
    assert!(steps.len() <= 16, "{asked}");
    steps
}

fn any_size(rng: &mut Rng) -> u64 {
    let most = rng.choice([3, 12, 12, 1000, 1 << 33, 1 << 60]).unwrap();
    rng.u64(1..=most)
}

fn numbering(rng: &mut Rng) -> String {
    let start = rng.choice([1, 1, 0, 41, -30, u64::MAX.into(), -(1i128 << 63)]).unwrap();
    format!("--turn {} --start {start}", rng.choice(["cw", "ccw"]).unwrap())
}

fn endless_options(rng: &mut Rng) -> String {
    let shape = rng.choice(["square", "square", "diamond", "hex", "corner"]).unwrap();
    let first = rng.choice(["right", "down", "left", "up"]).unwrap();
    let centre = rng.choice(["0 0", "0 0", "5 -8"]).unwrap();
    format!("--shape {shape} --first {first} --centre {centre} {}", numbering(rng))
}

fn grid_options(rng: &mut Rng, corners: usize) -> String {
    let corner = ["top-left", "bottom-right", "bottom-left", "top-right"][rng.usize(..corners)];
    let [outward, base] =
        ["--outward", "--one-based"].map(|flag| if rng.bool() { flag } else { "" });
    format!("--corner {corner} {outward} {base} {}", numbering(rng))
}

/// Options, and how many cells to choose among.
fn any_spiral(rng: &mut Rng) -> (String, u128) {
    let (rows, cols) = (u128::from(any_size(rng)), u128::from(any_size(rng)));
    match rng.u8(..7) {
        5 => (format!("--size {rows} --shape corner {}", grid_options(rng, 4)), rows * rows),
        6 => {
            let size = rows | 1;
            let options = format!("--size {size} --shape diamond {}", grid_options(rng, 4));
            (options, (size * size).div_ceil(2))
        }
        0 => (
            format!("--size {rows} --shape triangle {}", grid_options(rng, 3)),
            rows * (rows + 1) / 2,
        ),
        1 | 2 => (format!("--size {rows}x{cols} {}", grid_options(rng, 4)), rows * cols),
        _ => (endless_options(rng), rows * rows),
    }
}

fn number_at(options: &str, index: u128) -> i128 {
    options.rsplit(' ').next().unwrap().parse::<i128>().unwrap() + index as i128
}

#[test]
fn at_and_find_end_on_the_librarys_answer() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..400 {
        let (options, cells) = any_spiral(&mut rng);
        let indices = [rng.u128(..cells), rng.u128(..cells), 0, cells - 1];
        let number = number_at(&options, rng.choice(indices).unwrap());
        let cell = output(&format!("find {number} {options}"));
        for question in [format!("at {cell} {options}"), format!("find {number} {options}")] {
            let last = lesson(&question, &options).pop().unwrap();
            assert_eq!(last.claim(), Some((cell.clone(), format!("{number}\n"))), "{question}");
        }
    }
}

#[test]
fn each_method_fills_a_grid_as_the_library_does() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..250 {
        let (rows, cols, options) =
            (any_size(&mut rng), any_size(&mut rng), grid_options(&mut rng, 4));
        let shape = rng.choice(["square", "square", "square", "corner"]).unwrap();
        let (options, cols) =
            (format!("--shape {shape} {options}"), if shape == "square" { cols } else { rows });
        let method = if shape != "square" || rng.bool() { "runs" } else { "walls" };
        let counts_down = method == "walls" && options.contains("--outward");
        let sized = format!("--size {rows}x{cols} {options}");
        let steps = lesson(&format!("grid {rows} {cols} --method {method} {options}"), &sized);
        let cells = u128::from(rows) * u128::from(cols);
        let last = number_at(&options, if counts_down { 0 } else { cells - 1 });
        assert_eq!(steps.last().unwrap().claim().unwrap().1, format!("{last}\n"), "{sized}");

        let ends = steps.iter().filter_map(|step| step.end.zip(step.last.as_ref()));
        let (cells, numbers): (String, String) =
            ends.map(|([row, col], last)| (format!("{row} {col}\n"), format!("{last}\n"))).unzip();
        assert_eq!(answer(&format!("at {sized}"), cells), numbers, "{sized} {method}");
    }
}

#[test]
fn a_windows_padding_is_that_of_the_printed_window() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..200 {
        let options = endless_options(&mut rng);
        let [row, col] = [(); 2].map(|()| any_size(&mut rng) as i64 * rng.i64(-1..=1));
        let window = format!(
            "window {row} {col} {} {} {options}",
            row + rng.i64(1..30),
            col + rng.i64(0..9)
        );
        let steps = lesson(&window, &options);
        let widest = output(&window).split_whitespace().map(str::len).max();
        assert_eq!(steps.iter().find_map(|step| step.width), widest, "{window}");
    }
}

#[test]
fn the_count_steps_back_side_by_side() {
    let steps = lesson("at -3 0", "");
    let numbers = steps.iter().filter_map(|step| Some(step.number.as_ref()?.get()));
    assert_eq!(Vec::from_iter(numbers), ["49", "43", "37", "34"]);
    assert_says(&output("explain at -3 0"), &["(2k + 1)² = (2 × 3 + 1)²", "2k = 2 × 3 = 6"]);
    assert_eq!(steps[1].equations, ["(2 × 3 + 1)² = 49", "1 + 8 + 16 + 24 = 49"]);
    let kinds: Vec<String> = lesson("grid 5 --outward", "--size 5 --outward")
        .into_iter()
        .map(|step| step.kind)
        .collect();
    assert_eq!(kinds[kinds.len() - 2..], ["extra-run", "last-cell"]);
}

#[test]
fn a_lesson_fits_a_screen_in_both_languages() {
    for (question, lines) in [
        ("at -3 0", 24),
        ("find 34", 24),
        ("window -3 -3 2 0", 26),
        ("grid 5 --outward", 26),
        ("grid 4 5", 24),
        ("grid 3 4 --method walls", 24),
        ("at 2 -4 --shape hex", 30),
        ("at -9223372036854775807 5", 60),
        ("grid 1000000000000 999999999999", 60),
    ] {
        for lang in ["en", "ko"] {
            assert_fits_screen(&output(&format!("explain {question} --lang {lang}")), lines);
        }
    }
}

#[test]
fn the_locale_picks_the_language_unless_an_option_does() {
    let said = |arguments| feed(spirale(arguments).env("LC_ALL", "ko_KR.UTF-8"), "").done();
    assert_says(&said("explain at -3 0"), &["테두리", "아랫변", "(3, -3)으로"]);
    assert_says(&said("explain at -3 0 --lang en"), &["ring 3"]);
}
