//! `solve`, `tests` and `problems`.

use std::fs;

use serde_json::json;

use crate::naive::{self, Place, RIGHT, UP, joined, numbers, snail, turns};
use crate::run::{
    answer, assert_fits_screen, assert_says, feed, names_in, output, run_in, spirale, utf16,
};

pub fn ids() -> Vec<String> {
    output("problems").lines().map(|line| line.split(' ').next().unwrap().into()).collect()
}

#[test]
fn the_judges_examples_come_out() {
    for (id, input, expected) in [
        ("jungol-1707", "2", "1 2/4 3"),
        ("swea-1954", "1/2", "#1/1 2/4 3"),
        ("boj-1913", "3/1", "9 2 3/8 1 4/7 6 5/2 2"),
        (
            "boj-1022",
            "-3 -3 2 0",
            "37 36 35 34/38 17 16 15/39 18  5  4/40 19  6  1/41 20  7  8/42 21 22 23",
        ),
        ("boj-1952", "5 3", "5"),
        ("boj-1959", "5 3", "5/4 2"),
        ("boj-10157", "7 6/11", "6 6"),
        ("boj-15722", "9", "-1 2"),
        ("jungol-1337", "3", "0/5 1/4 3 2"),
        ("cf-279a", "1 0", "0"),
        ("cf-279a", "0 1", "2"),
        ("cf-279a", "-1 -1", "3"),
        ("uva-10920", "3 2/7 16/0 0", "Line = 3, column = 2./Line = 3, column = 2."),
        ("programmers-181832", "2", "[[1,2],[4,3]]"),
        ("programmers-68645", "4", "[1,2,9,3,10,8,4,5,6,7]"),
        ("leetcode-59", "2", "[[1,2],[4,3]]"),
        ("leetcode-54", "[[1,2],[3,4]]", "[1,2,4,3]"),
        ("leetcode-885", "1, 4, 0, 0", "[[0,0],[0,1],[0,2],[0,3]]"),
        ("leetcode-2326", "1, 4, [0,1,2]", "[[0,1,2,-1]]"),
        // Too large to walk: each ring of an even square turns four times, less two in the last.
        ("boj-1959", "2100000000 2100000000", "4199999998/1050000001 1050000000"),
        ("uva-10920", "99999 9999800001/0 0", "Line = 99999, column = 99999."),
    ] {
        let printed = answer(&format!("solve {id}"), input.replace('/', "\n"));
        assert_eq!(printed, expected.replace('/', "\n") + "\n", "{id}");
    }
}

/// The answer by walking, or `None` if that would take too long.
fn walked(id: &str, input: &str) -> Option<String> {
    const MOST_STEPS: i64 = 120_000;
    let words = input.split(|c: char| c != '-' && !c.is_ascii_digit());
    let given: Vec<i64> = words.filter_map(|word| word.parse().ok()).collect();
    let within_reach = |steps: i64| (steps <= MOST_STEPS).then_some(());
    let grid = |rows, cols| numbers(snail(rows, cols), [0, 0, rows - 1, cols - 1]);
    let triangle = |n: i64, steps: &[Place]| {
        let path = naive::bounce(
            naive::cells(n, n).filter(|(row, col)| col <= row).collect(),
            (0, 0),
            steps,
        );
        let rows = numbers(path, [0, 0, n - 1, n - 1]).into_iter();
        rows.map(|row| row.into_iter().filter(|&number| number > 0))
    };
    let result = |value: serde_json::Value| format!("{value}\n");
    Some(match (id, &given[..]) {
        ("jungol-1707", &[n]) => joined(&grid(n, n), " ", false),
        ("swea-1954", [_, sizes @ ..]) => (1..)
            .zip(sizes)
            .map(|(t, &n)| format!("#{t}\n{}", joined(&grid(n, n), " ", false)))
            .collect(),
        ("boj-1913", &[n, target]) => {
            let (half, path) = (n / 2, || naive::endless(UP, true));
            let (row, col) = path().nth(target as usize - 1).unwrap();
            let rows = joined(&numbers(path(), [-half, -half, half, half]), " ", false);
            format!("{rows}{} {}\n", row + half + 1, col + half + 1)
        }
        ("boj-1022", &[r1, c1, r2, c2]) => {
            within_reach(given.iter().map(|place| place * place / 10).max().unwrap())?;
            joined(&numbers(naive::endless(RIGHT, false), [r1, c1, r2, c2]), " ", true)
        }
        ("boj-1952", &[rows, cols]) => format!("{}\n", turns(&snail(rows, cols))),
        ("boj-1959", &[rows, cols]) => {
            let path = within_reach(rows * cols).map(|()| snail(rows, cols))?;
            let (row, col) = path.last().unwrap();
            format!("{}\n{} {}\n", turns(&path), row + 1, col + 1)
        }
        ("boj-10157", &[cols, rows, seat]) if seat > rows * cols => "0\n".into(),
        ("boj-10157", &[cols, rows, seat]) => {
            // With x for the row and y for the column, the seats are the usual snail.
            let (x, y) = within_reach(rows * cols).map(|()| snail(cols, rows))?[seat as usize - 1];
            format!("{} {}\n", x + 1, y + 1)
        }
        ("boj-15722", &[steps]) => {
            let (row, col) = naive::endless(UP, true).nth(steps as usize).unwrap();
            format!("{col} {}\n", -row)
        }
        ("jungol-1337", &[n]) => {
            let rows = triangle(n, &[(1, 1), (0, -1), UP]);
            joined(
                &Vec::from_iter(rows.map(|row| row.map(|number| (number - 1) % 10).collect())),
                " ",
                false,
            )
        }
        ("cf-279a", &[x, y]) => {
            let before = naive::endless(RIGHT, false).take_while(|&place| place != (-y, x));
            format!("{}\n", turns(&Vec::from_iter(before.chain([(-y, x)]))))
        }
        ("uva-10920", [queries @ .., 0, 0]) => {
            let line = |query: &[i64]| {
                within_reach(query[1])?;
                let (row, col) = naive::endless(UP, false).nth(query[1] as usize - 1).unwrap();
                Some(format!(
                    "Line = {}, column = {}.\n",
                    query[0] / 2 + 1 - row,
                    query[0] / 2 + 1 + col
                ))
            };
            queries.chunks(2).map(line).collect::<Option<_>>()?
        }
        ("programmers-181832" | "leetcode-59", &[n]) => result(json!(grid(n, n))),
        ("programmers-68645", &[n]) => {
            within_reach(n * n)?;
            result(triangle(n, &[(1, 0), RIGHT, (-1, -1)]).flatten().collect())
        }
        ("leetcode-54", _) => {
            let matrix: Vec<Vec<i64>> = serde_json::from_str(input).unwrap();
            let path = snail(matrix.len() as i64, matrix[0].len() as i64).into_iter();
            result(path.map(|(row, col)| matrix[row as usize][col as usize]).collect())
        }
        ("leetcode-885", &[rows, cols, r, c]) => {
            let moved = naive::endless(RIGHT, true).map(|(row, col)| [row + r, col + c]);
            let inside =
                moved.filter(|[row, col]| (0..rows).contains(row) && (0..cols).contains(col));
            result(json!(Vec::from_iter(inside.take((rows * cols) as usize))))
        }
        ("leetcode-2326", [rows, cols, list @ ..]) => {
            let mut matrix = grid(*rows, *cols);
            for number in matrix.iter_mut().flatten() {
                *number = list.get(*number as usize - 1).copied().unwrap_or(-1);
            }
            result(json!(matrix))
        }
        _ => panic!("no naive solution of {id} for {input:?}"),
    })
}

#[test]
fn every_problems_cases_have_the_answers_of_a_naive_solution() {
    for id in ids() {
        let folder = tempfile::tempdir().unwrap();
        run_in(&folder, &format!("tests {id} -o .")).done();
        let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        let (names, mut compared) = (names_in(&folder), 0);
        for name in names.iter().filter_map(|name| name.strip_suffix(".in")) {
            let (input, stored) = (read(&format!("{name}.in")), read(&format!("{name}.out")));
            if let Some(expected) = walked(&id, &input) {
                assert!(stored == expected, "{id} {name}");
                compared += 1;
            }
            assert!(answer(&format!("solve {id}"), &input) == stored, "{id} {name}");
        }
        assert!(compared >= names.len() / 4, "{id}: only {compared} cases were walked");
    }
}

#[test]
fn case_files_are_the_same_on_every_run_and_spare_other_files() {
    let folder = tempfile::tempdir().unwrap();
    // A second run refuses any file whose bytes would differ.
    for _ in 0..2 {
        run_in(&folder, "tests boj-1022 -o cases").done();
    }
    let first = folder.path().join("cases").join(&names_in(folder.path().join("cases"))[0]);
    fs::write(&first, "mine").unwrap();
    run_in(&folder, "tests boj-1022 -o cases").refused(&["--force"]);
    assert_eq!(fs::read_to_string(&first).unwrap(), "mine");
}

#[test]
fn input_past_the_judges_limits_is_answered_with_a_note() {
    let ran = feed(&mut spirale("solve boj-1913"), "1\n1\n");
    assert_says(&ran.errors, &["note:", "N is 1", "3 to 999"]);
    assert_eq!(ran.done(), "1\n1 1\n");
}

#[test]
fn input_as_people_save_it_gives_the_clean_answer() {
    let texts = ["\u{feff}-1 0 0 1\r\n", "\n-1\t0\n\n0\t1", "-1,0,0,1", "−1, 0, 0, 1\n"];
    for input in texts.map(Vec::from).into_iter().chain(utf16("-1 0 0 1\r\n")) {
        assert_eq!(answer("solve boj-1022", input), "4 3\n1 2\n");
    }
}

#[test]
fn a_problem_has_many_names() {
    for (name, id) in [
        ("BOJ1022", "boj-1022"),
        ("boj/1022", "boj-1022"),
        ("백준1022", "boj-1022"),
        ("1707", "jungol-1707"),
        ("https://www.acmicpc.net/problem/1913", "boj-1913"),
        ("https://leetcode.com/problems/spiral-matrix-ii/description/", "leetcode-59"),
        ("https://codeforces.com/problemset/problem/279/A", "cf-279a"),
        ("https://school.programmers.co.kr/learn/courses/30/lessons/68645", "programmers-68645"),
    ] {
        assert_eq!(output(&format!("problems {name}")).split(' ').next(), Some(id));
    }
}

#[test]
fn every_description_ends_with_a_lesson_that_runs() {
    for id in ids() {
        let pages = ["en", "ko"].map(|lang| output(&format!("problems {id} --lang {lang}")));
        assert_says(&pages[0], &["Limits", "Example", "Hint"]);
        assert_says(&pages[1], &["제한", "예제", "힌트"]);
        for page in pages {
            assert_fits_screen(&page, 50);
            let lesson =
                page.lines().find_map(|line| line.split_once("spirale explain")).unwrap().1;
            assert_says(&output(&format!("explain {lesson}")), &["1."]);
        }
    }
    assert_says(&output("problems jungol-1337"), &["≤ 100 (unconfirmed)"]);
}
