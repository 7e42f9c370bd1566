//! Tables that can be read in more than one way.

use crate::run::{assert_says, feed, spirale};

#[track_caller]
fn assert_reads(arguments: &str, input: impl AsRef<[u8]>, json: &str, note: &[&str]) {
    let ran = feed(&mut spirale(&format!("{arguments} --format json")), input);
    assert_says(&ran.errors, note);
    assert_eq!(ran.errors.is_empty(), note.is_empty(), "{ran:?}");
    let parsed = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(parsed(&ran.done()), parsed(json));
}

#[test]
fn an_older_encoding_is_detected_and_named() {
    for (encoding, name, word) in [
        (encoding_rs::WINDOWS_1252, "windows-1252", "Größe"),
        (encoding_rs::SHIFT_JIS, "Shift_JIS", "うずまきの数"),
        (encoding_rs::EUC_KR, "CP949", "달팽이"),
    ] {
        let text = format!("{word},a\n");
        let json = format!("[\"{word}\",\"a\"]");
        assert_reads("unroll", encoding.encode(&text).0, &json, &[name, "--encoding"]);
    }
}

#[test]
fn commas_part_values_that_hold_spaces() {
    assert_reads("unroll", "1 000,2 000\n", r#"["1 000","2 000"]"#, &[]);
    assert_reads("unroll", "37.5 127.0,35.1 129.0\n", r#"["37.5 127.0","35.1 129.0"]"#, &[]);
    assert_reads("unroll", "1,000 2,000\n", r#"["1,000","2,000"]"#, &[]);
}

#[test]
fn a_long_first_value_hides_no_delimiter() {
    let long = "x".repeat(200_000);
    assert_reads("unroll", format!("{long},b\nd,c\n"), &format!(r#"["{long}","b","c","d"]"#), &[]);
}

#[test]
fn where_two_readings_fit_the_note_names_the_other() {
    assert_reads("unroll", "1,5\n2,25\n", "[1,5,25,2]", &["--delimiter none"]);
    assert_reads("unroll --delimiter none", "1,5\n2,25\n", r#"["1,5","2,25"]"#, &[]);
    assert_reads("unroll", "1 500,2 500\n", r#"["1 500","2 500"]"#, &["--delimiter space"]);
    assert_reads("unroll", "1,5 2,5\n", r#"["1,5","2,5"]"#, &["--delimiter comma"]);
}

#[test]
fn a_blank_line_inside_a_list_is_skipped_or_kept() {
    for end in ["\n", "\r\n"] {
        let list = |values: &[&str]| values.join(end) + end + end;
        let note = ["line 2", "--keep-blank"];
        assert_reads("roll", list(&["a", "", "b", "c", "d"]), r#"[["a","b"],["d","c"]]"#, &note);
        assert_reads("roll --keep-blank", list(&["1", "", "2", "3"]), r#"[[1,""],[3,2]]"#, &[]);
        assert_reads("roll", list(&["a", "b", "c", "d"]), r#"[["a","b"],["d","c"]]"#, &[]);
    }
}
