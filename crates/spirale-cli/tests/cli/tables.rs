//! `unroll` and `roll`.

use serde_json::json;

use crate::naive;
use crate::run::{answer, feed, spirale, utf16};

const AWKWARD: [&str; 20] = [
    "007",
    "1e3",
    "한글",
    "say \"hi\"",
    "a,b",
    "two\nlines",
    "",
    " padded ",
    "a;b",
    "=1+1",
    "-5",
    "'=x",
    "@home",
    "New York",
    "tab\there",
    "[1]",
    "-",
    "'",
    "1,000",
    "cr\r\nlf",
];

fn records(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let mut options = csv::ReaderBuilder::new();
    let reader = options.has_headers(false).delimiter(delimiter).from_reader(text.as_bytes());
    reader.into_deserialize().map(Result::unwrap).collect()
}

fn from_json(text: &str) -> Vec<Vec<String>> {
    let rows: Vec<Vec<serde_json::Value>> = serde_json::from_str(text).unwrap();
    let plain = |value: &serde_json::Value| value.as_str().map_or(value.to_string(), String::from);
    rows.iter().map(|row| row.iter().map(plain).collect()).collect()
}

#[test]
fn unroll_follows_a_walker_and_roll_gives_the_table_back() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (rows, cols) in naive::cells(6, 6).map(|(row, col)| (row + 1, col + 1)).cycle().take(108) {
        let table: Vec<Vec<&str>> =
            (0..rows).map(|_| (0..cols).map(|_| rng.choice(AWKWARD).unwrap()).collect()).collect();
        let source = json!(table).to_string();
        let order = naive::snail(rows, cols)
            .into_iter()
            .map(|(row, col)| [table[row as usize][col as usize]]);
        assert_eq!(records(&answer("unroll --raw", &source), b','), order.collect::<Vec<_>>());

        let options = rng.choice(["", "--outward", "--corner bottom-right --turn ccw"]).unwrap();
        let list = answer(&format!("unroll {options}"), &source);
        let roll = |list: &str, format| {
            answer(&format!("roll --size {rows}x{cols} {options} --format {format}"), list)
        };
        assert_eq!(from_json(&roll(&list, "json")), table, "{list:?}");
        for format in ["csv", "tsv"] {
            let written = roll(&list, format);
            assert_eq!(answer(&format!("unroll {options}"), &written), list, "{written:?}");
        }
    }
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let texts = [
        "가,2,3\n4,5,똠\n",
        "\u{feff}가,2,3\r\n4,5,똠",
        "가;2;3\n\n4;5;똠\n;;\n",
        "가, 2, 3\n4, \"5\",  똠\n",
        "sep=;\n가;2;3\n4;5;똠\n",
        "\n가\t2\t3\r4\t5\t똠\r",
        "가  2  3\n 4  5 똠\n",
        "\"가\",\"2\",\"3\"\n\"4\",\"5\",\"똠\"\n",
        "[[\"가\", 2, 3],\n [4, 5, \"똠\"]]",
    ];
    let cp949 = encoding_rs::EUC_KR.encode(texts[0]).0.into_owned();
    for input in texts.map(Vec::from).into_iter().chain(utf16(texts[0])).chain([cp949]) {
        assert_eq!(answer("unroll", &input), "가\n2\n3\n똠\n5\n4\n", "{input:?}");
    }
}

#[test]
fn options_settle_what_cannot_be_guessed() {
    assert_eq!(answer("unroll --format json", "a, \"b\"\", c\""), "[\"a\",\"b\\\", c\"]\n");
    assert_eq!(answer("unroll --format json --delimiter comma", "a, b"), "[\"a\",\" b\"]\n");
    assert_eq!(answer("unroll --header", "a,b\n1,2\n3,4\n"), "1\n2\n4\n3\n");
    assert_eq!(answer("unroll --delimiter '|'", "1|2\n3|4\n"), "1\n2\n4\n3\n");
    assert_eq!(answer("unroll --encoding windows-1252", b"caf\xe9,2\n"), "café\n2\n");
}

#[test]
fn roll_picks_the_squarest_exact_size_or_pads() {
    assert_eq!(answer("roll", "1 2 3 4 5 6"), "1 2\n6 3\n5 4\n");
    assert_eq!(answer("roll", "1 2 3"), "1\n2\n3\n");
    assert_eq!(answer("roll --size 2 --fill -1", "[7,8,9]"), " 7  8\n-1  9\n");
    assert_eq!(answer("roll --shape triangle", "a b c"), "a\nc b\n");
    assert_eq!(answer("unroll --shape triangle", "a\nc b\n"), "a\nb\nc\n");
}

#[test]
fn json_has_numbers_for_numbers_and_strings_for_codes() {
    assert_eq!(
        answer("unroll --format json", "-5,1.0,1e-7,007,1e3"),
        "[-5,1.0,1e-7,\"007\",\"1e3\"]\n"
    );
}

#[test]
fn text_aligns_by_display_width() {
    assert_eq!(answer("roll", "달팽이\nb\n집\nd\n"), "달팽이      b\n     d     집\n");
}

#[test]
fn a_formula_stays_text_and_a_negative_number_stays_a_number() {
    let list = "=A1\n-2.5\n+cmd\n@x\n";
    assert_eq!(answer("roll --format csv", list), "'=A1,-2.5\n'@x,'+cmd\n");
    assert_eq!(answer("roll --format tsv", list), "'=A1\t-2.5\n'@x\t'+cmd\n");
    assert_eq!(answer("roll --format csv --raw", list), "=A1,-2.5\n@x,+cmd\n");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::File::create(folder.path().join("a.csv")).unwrap().set_len((1 << 30) + 1).unwrap();
    crate::run::run_in(&folder, "unroll a.csv").refused(&["'a.csv'", "1 GiB"]);
}

#[test]
fn a_diamond_and_a_corner_grid_come_back_from_every_format() {
    let values: String = (1..=25).map(|value| format!("v{value}\n")).collect();
    for shape in ["diamond", "corner"] {
        for format in ["text", "plain", "csv", "tsv", "json"] {
            let table = answer(&format!("roll --shape {shape} --format {format}"), &values);
            assert_eq!(
                answer(&format!("unroll --shape {shape}"), table),
                values,
                "{shape} {format}"
            );
        }
    }
    assert_eq!(answer("roll --shape diamond", "a b c d e"), "  a\nd e b\n  c\n");
    feed(&mut spirale("unroll --shape diamond"), "a\nb c\nd\n").refused(&["line 2", "has 3"]);
    feed(&mut spirale("unroll --shape diamond"), "a\nb\n").refused(&["odd number"]);
}
