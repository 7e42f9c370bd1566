//! What `check` takes from a class's folder, and what it and `tests` leave in theirs.

use std::fs;
use std::path::Path;

use calamine::{Reader, Xlsx};
use serde_json::json;

use crate::class::{RIGHT, check, class, rows, with};
use crate::run::{assert_says, names_in, run_in};

fn read(folder: impl AsRef<Path>, name: &str) -> String {
    fs::read_to_string(folder.as_ref().join(name)).unwrap()
}

#[test]
fn every_student_gets_a_row_and_no_tools_file_does() {
    let leftovers = [
        "README.md",
        "venv/lib/a.py",
        "3.class/__init__.pyc",
        "Bin/my-env/pyvenv.cfg",
        "Bin/my-env/tool.py",
        "Park.J.O/pyvenv.cfg",
        "Park.J.O/Lib/site-packages/six.py",
        "Park.J.O/Scripts/activate_this.py",
        "Park.J.O/input.txt",
        "kim/Snail.sln",
        "kim/.vs/Snail/v17/.suo",
        "kim/x64/Debug/Snail.exe",
        "kim/Snail/Snail.vcxproj",
        "kim/Snail/Snail.vcxproj.filters",
        "kim/Snail/Snail.vcxproj.user",
        "kim/Snail/snail.h",
        "kim/Snail/ReadMe.txt",
        "kim/Snail/obj/Debug/Snail.AssemblyInfo.cs",
        "lee/README.md",
        "lee/Main.class",
        "oh.exe",
        "section/han/.DS_Store",
    ];
    let work = ["3.class/a.py", "Bin/a.py", "Park.J.O/a.py", "kim/Snail/a.py", "section/yun/a.py"];
    let files = leftovers.map(|name| (name, "")).into_iter().chain(work.map(|name| (name, RIGHT)));
    let folder = class(&Vec::from_iter(files));
    let ran = check(folder.path().join("class"), ". --input 3 --format json");
    let expected = json!([
        ["3.class/a.py", "accepted"],
        ["Bin/a.py", "accepted"],
        ["Park.J.O/a.py", "accepted"],
        ["kim/Snail/a.py", "accepted"],
        ["lee", "not graded"],
        ["oh.exe", "not graded"],
        ["section/han", "not graded"],
        ["section/yun/a.py", "accepted"],
    ]);
    assert_eq!(rows(&ran, &["source", "verdict"]), expected);
}

#[test]
#[cfg(unix)]
fn a_link_to_a_classmates_file_is_no_hand_in() {
    let folder = class(&[("kim/a.py", RIGHT), ("lee/.keep", "")]);
    std::os::unix::fs::symlink("../kim/a.py", folder.path().join("class/lee/a.py")).unwrap();
    let ran = check(&folder, "class --input 3 --format csv");
    assert_says(&ran.out, &["kim/a.py,accepted", "lee/a.py,not graded", "link"]);
}

#[test]
fn a_recheck_joins_the_class_and_a_student_who_left_is_removed() {
    let crashes = with("n // 0");
    let folder = class(&[("kim/main.py", &crashes), ("lee/main.py", &crashes), ("main.py", RIGHT)]);
    let pages = folder.path().join("pages");
    let grade =
        |sources: &str| check(&folder, &format!("{sources} --input 3 --no-hint --reports pages"));
    grade("class");
    let (names, classmates) = (names_in(&pages), read(&pages, "report-main.py.html"));
    fs::write(folder.path().join("class/kim/main.py"), RIGHT).unwrap();
    grade("class/kim/main.py").done();
    assert_eq!((names_in(&pages), read(&pages, "report-main.py.html")), (names, classmates));
    assert_says(
        &read(&pages, "index.html").replace('\\', "/"),
        &["2 of 3 accepted", "kim/main.py", "lee/main.py"],
    );
    assert_says(&read(&pages, "report-kim_main.py.html"), &["accepted"]);

    check(&folder, "class/main.py --input 4 --reports pages")
        .refused(&["another problem or input"]);

    fs::copy(pages.join("report-lee_main.py.html"), pages.join("report-my-copy.html")).unwrap();
    fs::remove_dir_all(folder.path().join("class/lee")).unwrap();
    grade("class").done();
    let left =
        ["index.html", "report-kim_main.py.html", "report-main.py.html", "report-my-copy.html"];
    assert_eq!(names_in(&pages)[1..], left);
    assert_says(&read(&pages, "index.html"), &["2 of 2 accepted"]);

    fs::remove_file(pages.join(".spirale-reports.json")).unwrap();
    grade("class/kim/main.py").refused(&["no record"]);
}

#[test]
fn pages_and_workbooks_have_none_of_the_teachers_paths() {
    let folder = class(&[
        ("kim/a.py", &with("import json; json.loads('')")),
        ("lee.py", &" ".repeat(2 << 20)),
    ]);
    run_in(&folder, "problems jungol-1707 -o week3.toml").done();
    let top = folder.path().to_str().unwrap();
    let own = |name: &str| format!("'{top}/{name}'");
    let run = |sources: String, output: &str| {
        let _turn = crate::run::share_the_machine();
        run_in(&folder, &format!("check {} {sources} --input 3 {output}", own("week3.toml")))
    };
    run(own("class"), "-o marks.xlsx --reports pages");
    run(own("class/kim/a.py"), "-o one.html");
    let mut workbook: Xlsx<_> = calamine::open_workbook(folder.path().join("marks.xlsx")).unwrap();
    let sheet = format!("{:?}", workbook.worksheet_range_at(0).unwrap().unwrap());
    let page = read(&folder, "pages/report-kim_a.py.html");
    assert_says(&page, &["spirale check week3.toml a.py --input"]);
    assert_says(&sheet, &["'lee.py' is over 1 MB"]);
    let top = folder.path().file_name().unwrap().to_str().unwrap();
    for text in [sheet, page, read(&folder, "pages/index.html"), read(&folder, "one.html")] {
        assert!(!text.contains(top), "{text}");
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_writes_the_marks_so_far_and_keeps_an_earlier_table() {
    use crate::processes::{interrupt, wait_until};

    let _turn = crate::run::share_the_machine();
    for (earlier, written) in [(None, "marks.csv"), (Some("whole"), "marks.partial.csv")] {
        let folder = class(&[("a.py", RIGHT), ("b.py", &with("import time; time.sleep(99)"))]);
        earlier.inspect(|text| fs::write(folder.path().join("marks.csv"), text).unwrap());
        let errors = fs::File::create(folder.path().join("errors")).unwrap();
        let arguments = "check jungol-1707 class --input 3 --time 99 -o marks.csv --reports pages";
        let check = crate::run::spirale(arguments).current_dir(&folder).stderr(errors).spawn();
        wait_until(|| folder.path().join("pages/report-a.py.html").exists());
        interrupt(check.unwrap());
        assert_says(
            &read(&folder, written),
            &["a.py,accepted,1,1", "b.py,not graded,,", "interrupted"],
        );
        assert_says(&read(&folder, "errors"), &["1 of 2 files: b.py"]);
        assert_says(&read(&folder, "pages/index.html"), &["1 of 2 accepted", "interrupted"]);
        earlier.inspect(|&text| assert_eq!(read(&folder, "marks.csv"), text));
    }
}

#[test]
fn cases_of_two_problems_are_never_mixed_and_only_ours_are_removed() {
    let folder = tempfile::tempdir().unwrap();
    let (cases, fresh) = (folder.path().join("cases"), folder.path().join("fresh"));
    run_in(&folder, "tests boj-1022 -o cases").done();
    run_in(&folder, "tests leetcode-59 -o fresh").done();
    for place in [&cases, &fresh] {
        fs::write(place.join("mine.in"), "5").unwrap();
    }
    run_in(&folder, "tests leetcode-59 -o cases").refused(&["--force"]);

    let before = names_in(&cases);
    let last = before.iter().rfind(|name| name.ends_with(".out")).unwrap();
    let ours = read(&cases, last);
    fs::write(cases.join(last), "edited").unwrap();
    run_in(&folder, "tests leetcode-59 -o cases --force").refused(&[last, "move or rename"]);
    assert_eq!(names_in(&cases), before);

    fs::write(cases.join(last), ours).unwrap();
    run_in(&folder, "tests leetcode-59 -o cases --force").done();
    assert_eq!(names_in(&cases), names_in(&fresh));
}
