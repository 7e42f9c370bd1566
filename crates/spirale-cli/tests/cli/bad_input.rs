use crate::korean::{assert_korean, in_korean};
use crate::run::{feed, spirale};

#[test]
fn each_refusal_names_the_value_and_the_way_out() {
    let long_line = "1".repeat(3 << 20);
    let refusals: &[(&str, &str, &[&str])] = &[
        ("window 2 0 1 0", "", &["row 2", "row 1", "1 0 2 0"]),
        ("solve boj-1022", "0 5 1 0", &["column 5", "0 0 1 5"]),
        ("grid 0", "", &["size 0", "from 1"]),
        ("solve jungol-1707", "0", &["0 is too small", "from 1"]),
        ("solve boj-1913", "4 1", &["N is 4", "3 or 5"]),
        ("solve boj-1913", "3 10", &["target 10", "1 to 9"]),
        ("at 7 0 --size 5", "", &["row 7", "5×5", "0 to 4"]),
        ("at 0 1 --shape hex", "", &["(0, 1)"]),
        ("find 26 --size 5", "", &["26", "1 to 25"]),
        ("at 9223372036854775808 0", "", &["9223372036854775808", "9223372036854775807"]),
        ("at -9223372036854775808 0", "", &["too small", "-9223372036854775807"]),
        ("find", &"9".repeat(40), &["line 1", "too large"]),
        ("solve boj-1022", "1 2 3", &["c2", "looks like"]),
        ("solve boj-1022", "1 2 3 4 5", &["'5' is extra"]),
        ("solve boj-1913", "3\n\nabc\n", &["line 3", "'abc'", "digits"]),
        ("at", "1 2\n3 x\n", &["line 2", "'x'"]),
        ("at", "1 2 3\n", &["line 1", "ROW COL"]),
        ("solve boj-1023", "", &["'boj-1023'", "nearest is boj-1022"]),
        ("window 0 0 1 1 --corner top-right", "", &["--corner", "--first"]),
        ("grid 3 --first up", "", &["--first", "--corner"]),
        ("grid 3 --shape hex", "", &["hex", "window"]),
        ("grid 3 4 --shape triangle", "", &["3×4", "as many rows"]),
        ("path", "", &["--count", "--within"]),
        ("solve jungol-1707", "1,000", &["'1,000'", "write 1000"]),
        ("find", "1,000", &["'1,000'", "write 1000"]),
        ("grid 100001", "", &["10,000,200,001", "--force"]),
        ("solve jungol-1707", "100001", &["10,000,200,001", "--force"]),
        ("find", &long_line, &["line 1", "1 MB"]),
        ("solve boj-1022", &long_line, &["line 1", "1 MB"]),
        ("find", "\x1b[2J", &["\\u{1b}"]),
        ("unroll", "1,2,3\n4,5,6\n7,8\n", &["line 3 has 2 values", "line 1 has 3"]),
        ("unroll", "Scores\n1,2\n3,4\n", &["line 1", "title", "--header"]),
        ("unroll", "Scores,,\n1,2,3\n4,5,6\n", &["line 1", "title", "--header"]),
        ("unroll", "[[1,2],\n[3]]", &["line 2 has 1 value"]),
        ("unroll", "a,b;c\nd,e;f\n", &["--delimiter"]),
        ("unroll", "1,2\n3,\"4\n", &["line 2", "quote"]),
        ("unroll", "", &["no values"]),
        ("roll --size 2x2", "a\nb\nc\nd\ne\n", &["line 5", "holds 4", "--size"]),
        ("roll --size 2x2", "a\nb\nc\n", &["3 values", "--fill"]),
        ("draw grid 3 -o a.jpg", "", &["'a.jpg'", ".png"]),
        ("draw grid 10001 --cell 10 -o a.png", "", &["50,000,000", "--cell 1"]),
        ("draw grid 1000 -o a.svg", "", &["250,000", ".png"]),
        ("draw window 0 2147483648 0 2147483649 --mark primes -o a.png", "", &["2^64"]),
        ("grid 3 --tunr cw", "", &["'--tunr'", "nearest is --turn"]),
        ("grid 3 --turn left", "", &["'left'", "cw, ccw"]),
        ("gird 3", "", &["'gird'", "grid"]),
        ("window 1 2", "", &["<R2>, <C2>"]),
        ("grid 3 --outward --inward", "", &["--outward", "--inward"]),
        ("check boj-1022", "", &["main.py", "--"]),
        ("check boj-1022 absent.py", "", &["'absent.py'"]),
        ("check boj-1022 --time 0 -- true", "", &["--time", "above 0"]),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (arguments, input, words) in refusals {
        feed(spirale(arguments).current_dir(&folder), input).refused(words);
        assert_korean(&in_korean(spirale(arguments).current_dir(&folder), input).errors);
    }
    assert_eq!(crate::run::names_in(&folder), [""; 0]);
}
