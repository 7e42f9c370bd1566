//! `at`, `find` and `path`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::naive::{self, Place, RIGHT};
use crate::run::{answer, output, spirale, utf16};

fn listed(path: impl Iterator<Item = Place>) -> String {
    path.map(|(row, col)| format!("{row} {col}\n")).collect()
}

#[test]
fn at_find_and_path_agree_with_a_walker() {
    let numbers: String = (1..=2000).map(|number| format!("{number}\n")).collect();
    let endless = listed(naive::endless(RIGHT, false).take(2000));
    let grid = listed(naive::snail(40, 50).into_iter().map(|(row, col)| (row + 1, col + 1)));
    for (options, cells) in [("", endless), ("--size 40x50 --one-based", grid)] {
        assert_eq!(output(&format!("path --count 2000 {options}")), cells);
        assert_eq!(answer(&format!("find {options}"), &numbers), cells);
        assert_eq!(answer(&format!("at {options}"), &cells), numbers);
    }
}

#[test]
fn at_undoes_path_on_every_shape() {
    let numbers: String = (1_000_000..1_000_300).map(|number| format!("{number}\n")).collect();
    for shape in ["diamond", "hex", "hex --first up --centre 3 -8", "triangle --size 2000"] {
        let cells = output(&format!("path --from 1000000 --count 300 --shape {shape}"));
        assert_eq!(answer(&format!("at --shape {shape}"), &cells), numbers);
        assert_eq!(answer(&format!("find --shape {shape}"), &numbers), cells);
    }
}

#[test]
fn a_clipped_path_is_the_filtered_path() {
    let inside = |&(row, col): &Place| (3..=9).contains(&row) && (-2..=1).contains(&col);
    let walk = |skipped| naive::endless(RIGHT, false).take(1000).skip(skipped).filter(inside);
    assert_eq!(output("path --within 3 -2 9 1"), listed(walk(0)));
    assert_eq!(output("path --within 3 -2 9 1 --from 100 --count 5"), listed(walk(99).take(5)));
    let far = 10i64.pow(12);
    let expected = listed(naive::cells(3, 3).map(|(row, col)| (far + row, col)));
    assert_eq!(output(&format!("path --within {far} 0 {} 2", far + 2)), expected);
}

#[test]
fn a_path_as_data_names_its_fields() {
    assert_eq!(output("path --count 2 --format csv"), "number,row,col\n1,0,0\n2,0,1\n");
    assert_eq!(output("path --count 1 --format tsv"), "number\trow\tcol\n1\t0\t0\n");
    assert_eq!(
        output("path --from 3 --count 1 --format json"),
        "[{\"number\":3,\"row\":-1,\"col\":1}]\n"
    );
    assert_eq!(output("path --count 0 --format json"), "[]\n");
}

#[test]
fn positions_are_exact_decimals_however_far_out() {
    let far = "-3 300000000000000001";
    let path = format!("path --within {far} {far} --step 0.1 0.1 --origin 0.3 -0.05");
    assert_eq!(output(&path), "0 30000000000000000.05\n");
}

#[test]
fn queries_as_people_save_them_give_the_clean_answers() {
    let texts =
        ["\u{feff}-3 0\r\n1 200\r\n", "\n-3\t0\n\n  1   200", "-3,0\n1,200\n", "−3, 0\n1, 200\n"];
    for input in texts.map(Vec::from).into_iter().chain(utf16("−3 0\r\n1 200\r\n")) {
        assert_eq!(answer("at", input), "34\n159400\n");
    }
}

#[test]
fn the_answers_before_a_bad_line_still_come() {
    for bad in ["0", "x"] {
        let ran = crate::run::feed(&mut spirale("find"), "2\n".repeat(300) + bad + "\n3\n");
        ran.refused(&["line 301"]);
        assert_eq!(ran.out, "0 1\n".repeat(300));
    }
}

#[test]
fn a_co_process_gets_each_answer_before_it_sends_the_next() {
    for (command, talk) in
        [("at", [("0 0", "1"), ("-3 0", "34")]), ("find", [("1", "0 0"), ("34", "-3 0")])]
    {
        let mut child =
            spirale(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (query, expected) in talk {
            writeln!(child.stdin.as_ref().unwrap(), "{query}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), expected);
        }
        assert!(child.wait().unwrap().success());
    }
}
