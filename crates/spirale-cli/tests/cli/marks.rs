//! Marks that are sets, and routes.

use std::fs;
use std::path::Path;

use crate::run::{run_in, utf16};

/// The bytes of a picture of about 3,700 cells, from -1,000.
fn picture(folder: &Path, options: &str, name: &str) -> Vec<u8> {
    run_in(folder, &format!("draw window -30 -30 30 30 --start -1000 {options} -o {name}")).done();
    fs::read(folder.join(name)).unwrap()
}

/// A bare PNG lists the marked cells, and an SVG tests each. Legends differ, so count its tiles.
fn pictures(folder: &Path, mark: &str) -> (Vec<u8>, usize) {
    let svg = String::from_utf8(picture(folder, &format!("--mark '{mark}' --cell 4"), "a.svg"));
    (
        picture(folder, &format!("--mark '{mark}' --cell 1"), "a.png"),
        svg.unwrap().matches("<rect").count(),
    )
}

#[test]
fn a_polynomial_marks_its_whole_values_from_zero_on() {
    let folder = tempfile::tempdir().unwrap();
    type Value = fn(i64) -> (i64, i64);
    let cases: [(&str, Value); 8] = [
        ("n^2+n+41", |n| (n * n + n + 41, 1)),
        ("n**2 - 79*n + 1601", |n| (n * n - 79 * n + 1601, 1)),
        ("2.5k² − 1.5k + 1", |k| (5 * k * k - 3 * k + 2, 2)),
        ("n(n+1)/6", |n| (n * (n + 1), 6)),
        ("-x^3 + 40x^2", |x| (40 * x * x - x * x * x, 1)),
        ("(n-3)(n-9)(n-14)^2/5", |n| ((n - 3) * (n - 9) * (n - 14).pow(2), 5)),
        ("7n - 1000000", |n| (7 * (n + 142_000) - 1_000_000, 1)),
        ("n/(-4)*3", |n| (-3 * n, 4)),
    ];
    for (text, value) in cases {
        let whole = (0..2000).map(value).filter(|(top, divisor)| top % divisor == 0);
        let list = String::from_iter(whole.map(|(top, divisor)| format!("{}\n", top / divisor)));
        fs::write(folder.path().join("values.txt"), list).unwrap();
        let listed = pictures(folder.path(), "@values.txt");
        assert!(listed.1 > 5 && listed == pictures(folder.path(), text), "{text}");
    }
}

#[test]
fn a_list_is_one_mark_however_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let squares = Vec::from_iter((0..60).map(|n| (n * n).to_string()));
    let expected = pictures(folder.path(), "squares");
    assert!(pictures(folder.path(), &squares.join(",")) == expected);
    let [windows, _] = utf16(&squares.join("\r\n\r\n"));
    for bytes in [windows, format!("\u{feff}[{}]", squares.join(",\t")).into_bytes()] {
        fs::write(folder.path().join("제곱 <&>.txt"), bytes).unwrap();
        assert!(pictures(folder.path(), "@제곱 <&>.txt") == expected);
    }
    let svg = String::from_utf8(picture(folder.path(), "--mark '@제곱 <&>.txt'", "a.svg")).unwrap();
    assert!(svg.contains("제곱 &lt;&amp;&gt;.txt"));
}

#[test]
fn a_route_joins_its_cells_and_stops_at_the_window() {
    let folder = tempfile::tempdir().unwrap();
    // (0, 0), (1, 2), (-1, 1), then far up the column and back.
    fs::write(folder.path().join("tour.txt"), "1\n10\n3\n3\n3999999999000000000\n3\n").unwrap();
    run_in(&folder, "draw window -2 -2 2 2 --route tour.txt --cell 10 --no-axes -o a.svg").done();
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    let drawn = roxmltree::Document::parse(&svg).unwrap();
    let lines = drawn.descendants().filter(|node| node.has_attribute("stroke")).map(|line| {
        let pixels = line.attribute("d").unwrap().split(['M', 'L', ' ']).skip(1);
        // The centre is at 39, and a cell is 10 wide.
        let place = |word: &str| (word.parse::<f64>().unwrap() - 39.0) / 10.0;
        let [x1, y1, x2, y2] = Vec::from_iter(pixels.map(place))[..] else { panic!("{line:?}") };
        [y1, x1, y2, x2]
    });
    let expected = [
        [0.0, 0.0, 1.0, 2.0],
        [1.0, 2.0, -1.0, 1.0],
        [-1.0, 1.0, -2.5, 1.0],
        [-2.5, 1.0, -1.0, 1.0],
    ];
    assert_eq!(Vec::from_iter(lines), expected);
}

#[test]
fn what_cannot_be_marked_or_routed_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.txt"), "1\n2\nthree\n").unwrap();
    fs::write(folder.path().join("empty.txt"), "\n").unwrap();
    let long = format!("--mark {}n", "n+".repeat(50));
    for (options, words) in [
        ("--mark n^9", "above 8"),
        ("--mark '(n^4)^3'", "above 8"),
        ("--mark 9^99999999999n", "10^24"),
        (&long, "101 characters"),
        ("--mark n/0", "not a polynomial"),
        ("--mark 1/n", "not a polynomial"),
        ("--mark n+k", "one letter"),
        ("--mark prime", "not a mark"),
        ("--mark 4,x5y", "x5y"),
        ("--mark 1,000", "thousands"),
        ("--mark @bad.txt", "line 3"),
        ("--mark @empty.txt", "no numbers"),
        ("--route missing.txt", "cannot read"),
        ("--route 1,0", "0 is not in"),
        ("--route 100,101", "(-5, -4)"),
        ("--route 1,2 --cell 1", "--cell 2"),
    ] {
        run_in(&folder, &format!("draw window 0 0 2 2 {options} -o a.png")).refused(&[words]);
    }
    run_in(&folder, "draw grid 3 --route 1,2 -o a.gif").refused(&[".png"]);
    run_in(&folder, "window 0 0 0 0 --centre 0 1000000000000000 --mark 2n").refused(&["10^30"]);
    assert!(!folder.path().join("a.png").exists());
}

#[test]
fn a_comma_in_a_file_is_read_rightly_or_called_ambiguous() {
    let folder = tempfile::tempdir().unwrap();
    let write = |text: &str| fs::write(folder.path().join("list.txt"), text).unwrap();
    for (text, meant) in [
        ("\"1,207\",41\r\n\"1,301\"", "1207, 41, 1301"),
        ("1,207\n41,43", "1, 207, 41, 43"),
        ("1, 207", "1,207"),
    ] {
        write(text);
        assert!(pictures(folder.path(), "@list.txt") == pictures(folder.path(), meant), "{text}");
    }
    for text in ["41\n1,207\n", "41\n1,207, 1,301", "\n1,207;5"] {
        write(text);
        for option in ["--mark @list.txt", "--route list.txt"] {
            let ran = run_in(&folder, &format!("draw grid 40 {option} -o a.png"));
            ran.refused(&["line 2", "ambiguous", "1207", "1, 207"]);
        }
    }
}

#[test]
fn two_polynomials_are_not_read_as_one() {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, "draw grid 9 --mark 'n^2+n+41 n^2+n+17' -o a.png").refused(&["ambiguous"]);
    assert!(pictures(folder.path(), "4 n^2 + 3 n + 1") == pictures(folder.path(), "4n^2+3n+1"));
}

#[test]
fn a_picture_does_not_replace_its_own_marks_or_route() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.svg"), "1 2").unwrap();
    for option in ["--mark @list.svg", "--route list.svg", "--route @./list.svg"] {
        run_in(&folder, &format!("draw grid 3 {option} -o list.svg")).refused(&["being read"]);
    }
    assert_eq!(fs::read_to_string(folder.path().join("list.svg")).unwrap(), "1 2");
}
