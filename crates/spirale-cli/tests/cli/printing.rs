use std::io::Read;
use std::process::Stdio;

use crate::naive::{self, RIGHT, UP};
use crate::run::{assert_says, output, spirale};

#[test]
fn windows_match_a_walker_in_every_orientation_and_format() {
    for (first, step) in [("right", RIGHT), ("down", (1, 0)), ("left", (0, -1)), ("up", UP)] {
        for turn in ["cw", "ccw"] {
            let rows = naive::numbers(naive::endless(step, turn == "cw"), [-6, -20, 17, 19]);
            let printed = |format| {
                output(&format!(
                    "window -6 -20 17 19 --first {first} --turn {turn} --format {format}"
                ))
            };
            assert_eq!(printed("text"), naive::joined(&rows, " ", true));
            for (format, separator) in [("plain", " "), ("csv", ","), ("tsv", "\t")] {
                assert_eq!(printed(format), naive::joined(&rows, separator, false));
            }
            assert_eq!(serde_json::from_str::<Vec<Vec<i64>>>(&printed("json")).unwrap(), rows);
        }
    }
}

#[test]
fn grids_match_a_walker_from_every_corner() {
    let clockwise = [RIGHT, (1, 0), (0, -1), UP];
    let corners = [
        ("top-left", (0, 0)),
        ("top-right", (0, 6)),
        ("bottom-right", (3, 6)),
        ("bottom-left", (3, 0)),
    ];
    for (nth, (corner, start)) in corners.into_iter().enumerate() {
        for (turn, back, order) in [("cw", "ccw", [0, 1, 2, 3]), ("ccw", "cw", [1, 0, 3, 2])] {
            let steps = order.map(|step| clockwise[(nth + step) % 4]);
            let mut path = naive::bounce(naive::cells(4, 7).collect(), start, &steps);
            for options in [format!("--turn {turn}"), format!("--turn {back} --outward")] {
                let expected =
                    naive::joined(&naive::numbers(path.clone(), [0, 0, 3, 6]), " ", true);
                assert_eq!(output(&format!("grid 4 7 --corner {corner} {options}")), expected);
                path.reverse();
            }
        }
    }
}

#[test]
fn options_move_renumber_and_reshape_a_spiral() {
    for (arguments, expected) in [
        ("window 9 -6 11 -4 --centre 10 -5", "5 4 3\n6 1 2\n7 8 9\n"),
        ("window 10 -5 10 -4 --center 10 -5", "1 2\n"),
        ("grid 2 --start -2", "-2 -1\n 1  0\n"),
        ("window 2 2 3 3 --size 3x4 --one-based", "11 12\n 8  7\n"),
        ("window 0 0 2 3 --shape corner", " 1  2  9 10\n 4  3  8 11\n 5  6  7 12\n"),
        ("grid 3 --shape diamond --turn ccw", "  1\n2 5 4\n  3\n"),
        ("window -1 -2 0 2 --shape diamond", "21 10  3  8 17\n11  4  1  2  7\n"),
        ("window -1 -2 1 2 --shape hex", "  4   3\n5   1   2\n  6   7\n"),
        ("window -1 -2 0 0 --shape hex --format json", "[[null,4,null],\n [5,null,1]]\n"),
        ("grid 4 --shape triangle --turn ccw", " 1\n 2  9\n 3 10  8\n 4  5  6  7\n"),
        ("grid 2 --shape triangle --format csv", "1,\n3,2\n"),
        ("grid 2 --mark primes", "1 2\n4 3\n"),
    ] {
        assert_eq!(output(arguments), expected, "{arguments}");
    }
}

#[test]
fn the_planes_last_cell_holds_the_last_odd_square() {
    let printed = output(&format!("window {0} {0} {0} {0}", i64::MAX));
    assert_eq!(printed, format!("{}\n", u128::from(u64::MAX).pow(2)));
}

#[test]
fn a_closed_pipe_ends_a_huge_output_quietly() {
    for arguments in ["window 0 0 0 999999999999 --force", "grid 100000", "path --count 9999999999"]
    {
        let mut child =
            spirale(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{arguments}: {ended:?}");
    }
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_says(&output(&format!("completions {shell}")), &["unroll", "one-based", "within"]);
    }
}
