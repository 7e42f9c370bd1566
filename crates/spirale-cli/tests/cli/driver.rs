//! Calls the lessons' functions in each language. Many share a program, which is built once.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use crate::run::feed;

pub const LANGUAGES: [(&str, &str); 5] =
    [("python", "py"), ("c", "c"), ("cpp", "cpp"), ("java", "java"), ("javascript", "js")];
/// What a C listing defines. Each copy gets names of its own.
const C_NAMES: &str = "grid window order min max Cell End ROW_STEP COL_STEP X_STEP Y_STEP EMPTY \
    AHEAD ASIDE PERCENT MODULUS THIRD scatter count_turns";

#[derive(Clone)]
pub struct Call {
    /// As Python spells it.
    pub function: &'static str,
    pub table: Option<Vec<Vec<i64>>>,
    pub numbers: Vec<i64>,
}

/// A listing, and the calls to make of it.
pub struct Suite {
    pub source: String,
    pub calls: Vec<Call>,
}

impl Call {
    pub fn new(function: &'static str, numbers: &[i64]) -> Self {
        Self { function, table: None, numbers: numbers.into() }
    }

    fn camel_name(&self) -> String {
        let mut words = self.function.split('_');
        let first = words.next().unwrap().to_owned();
        words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
    }

    fn table_text(&self, row_start: &str, [open, close]: [&str; 2]) -> Option<String> {
        let row = |row: &Vec<i64>| format!("{row_start}{open}{}{close}", listed(row, ""));
        Some(format!(
            "{open}{}{close}",
            Vec::from_iter(self.table.as_ref()?.iter().map(row)).join(", ")
        ))
    }

    /// With `table` for the table, if it takes one.
    fn text(&self, name: &str, wide_suffix: &str) -> String {
        let (table, numbers) =
            (self.table.as_ref().map(|_| "table".into()), listed(&self.numbers, wide_suffix));
        let arguments =
            table.into_iter().chain(Some(numbers).filter(|numbers| !numbers.is_empty()));
        format!("{name}({})", Vec::from_iter(arguments).join(", "))
    }

    /// A statement that prints the result. `declared` makes the table.
    fn shown(&self, declared: Option<String>, call: String) -> String {
        let shown = if self.function == "rotate_rings" {
            format!("{call}; show(table)")
        } else {
            format!("show({call})")
        };
        format!("{}{shown};", declared.map(|text| text + "; ").unwrap_or_default())
    }

    /// C leaves a list or a table in an array, and returns a pair as a struct.
    fn in_c(&self, source: &str) -> String {
        let (numbers, first) =
            (listed(&self.numbers, ""), self.numbers.first().copied().unwrap_or(0));
        let table =
            self.table_text("(int[])", ["{", "}"]).map(|rows| format!("int *table[] = {rows};"));
        let (rows, cols) =
            self.table.as_ref().map_or((first, *self.numbers.get(1).unwrap_or(&first)), |table| {
                (table.len() as i64, table[0].len() as i64)
            });
        let each = |rows: i64, cols: &str, value: &str| {
            format!(
                "for (int r = 0; r < {rows}; r++) for (int c = 0; c < {cols}; c++) show({value});"
            )
        };
        let (name, cols_text) = (self.function, cols.to_string());
        let body = match (name, &self.numbers[..]) {
            ("fill_triangle", _) => {
                format!("{name}({numbers}); {}", each(rows, "r + 1", "grid[r][c]"))
            }
            ("fill_grid" | "fill_diamond", _) => {
                format!("{name}({numbers}); {}", each(rows, &cols_text, "grid[r][c]"))
            }
            ("window_of", &[r1, c1, r2, c2]) => {
                format!(
                    "fill_window({numbers}); {}",
                    each(r2 - r1 + 1, &(c2 - c1 + 1).to_string(), "window[r][c]")
                )
            }
            ("visit_order", _) => {
                format!("{name}({numbers}); {}", each(rows * cols, "2", "order[r][c]"))
            }
            ("spiral_order", _) => {
                format!(
                    "int read[999]; {name}(table, {rows}, {cols}, read); {}",
                    each(rows * cols, "1", "read[r]")
                )
            }
            ("rotate_rings", _) => format!(
                "{name}(table, {rows}, {cols}, {numbers}); {}",
                each(rows, &cols_text, "table[r][c]")
            ),
            ("sand_lost", _) => format!("show({name}(table, {rows}));"),
            ("turns_and_end", _) => {
                format!("End e = {name}({numbers}); show(e.turns); show(e.row); show(e.col);")
            }
            ("cell_of", _) if source.contains(" x, y;") => {
                format!("Cell e = {name}({numbers}); show(e.x); show(e.y);")
            }
            ("cell_of", _) => format!("Cell e = {name}({numbers}); show(e.row); show(e.col);"),
            _ => format!("show({name}({numbers}));"),
        };
        format!("{{ {} {body} puts(\"\"); }}", table.unwrap_or_default())
    }
}

fn listed(numbers: &[i64], wide_suffix: &str) -> String {
    let spelled = |&number: &i64| {
        format!("{number}{}", if i32::try_from(number).is_ok() { "" } else { wide_suffix })
    };
    Vec::from_iter(numbers.iter().map(spelled)).join(", ")
}

/// The lines that must stand at the top of a program, and the rest.
fn without_imports<'a>(source: &'a str, imports: &mut BTreeSet<&'a str>) -> String {
    let is_import = |line: &&str| line.starts_with("#include") || line.starts_with("import java");
    imports.extend(source.lines().filter(is_import));
    source.lines().filter(|line| !is_import(line)).flat_map(|line| [line, "\n"]).collect()
}

fn program(extension: &str, suites: &[Suite]) -> String {
    let (mut imports, mut body, mut main) = (BTreeSet::new(), String::new(), String::new());
    for (nth, Suite { source, calls }) in suites.iter().enumerate() {
        let code = without_imports(source, &mut imports);
        let each = |statement: &dyn Fn(&Call) -> String| {
            Vec::from_iter(calls.iter().map(statement)).join("\n")
        };
        main += &format!("run{nth}();\n");
        body += &match extension {
            "py" => {
                code + &each(&|call| {
                    let table =
                        call.table_text("", ["[", "]"]).map(|rows| format!("table = {rows}"));
                    call.shown(table, call.text(call.function, ""))
                }) + "\n"
            }
            "js" => format!(
                "{{\n{code}{}\n}}\n",
                each(&|call| {
                    let table =
                        call.table_text("", ["[", "]"]).map(|rows| format!("table = {rows}"));
                    match call.function {
                        "diagonal_sum" => {
                            call.shown(None, format!("diagonalSum({}n)", call.numbers[0]))
                        }
                        _ => call.shown(table, call.text(&call.camel_name(), "")),
                    }
                })
            ),
            "java" => format!(
                "{}static void run{nth}() {{\n{}\n}}\n",
                code.replace("class Spiral", &format!("static class Spiral{nth}")),
                each(&|call| {
                    let table = call
                        .table_text("", ["{", "}"])
                        .map(|rows| format!("int[][] table = {rows}"));
                    format!(
                        "{{ {} }}",
                        call.shown(
                            table,
                            call.text(&format!("Spiral{nth}.{}", call.camel_name()), "L")
                        )
                    )
                })
            ),
            "cpp" => format!(
                "namespace suite{nth} {{\n{code}}}\nvoid run{nth}() {{\n{}\n}}\n",
                each(&|call| {
                    let table = call
                        .table_text("", ["{", "}"])
                        .map(|rows| format!("std::vector<std::vector<int>> table = {rows}"));
                    format!(
                        "{{ {} puts(\"\"); }}",
                        call.shown(table, call.text(&format!("suite{nth}::{}", call.function), ""))
                    )
                })
            ),
            _ => {
                let names = BTreeSet::from_iter(C_NAMES.split(' ').chain([
                    calls[0].function,
                    "number_at",
                    "fill_window",
                ]));
                let own: String = names
                    .iter()
                    .map(|name| format!("#undef {name}\n#define {name} {name}{nth}\n"))
                    .collect();
                format!(
                    "#undef MAX\n{own}{code}void run{nth}(void) {{\n{}\n}}\n",
                    each(&|call| call.in_c(source))
                )
            }
        };
    }
    let imports = Vec::from_iter(imports).join("\n");
    match extension {
        "py" => format!("show = print\n{body}"),
        "js" => format!(
            "\"use strict\";\nlet table;\nconst show = (value) => \
             console.log(String(value));\n{body}"
        ),
        "java" => format!(
            "{imports}\nclass main {{\n{JAVA_SHOW}\n{body}public static void main(String[] a) \
             {{\n{main}}}}}"
        ),
        "cpp" => format!("{imports}\n{CPP_SHOW}\n{body}int main() {{\n{main}}}\n"),
        _ => format!("{imports}\n{C_SHOW}\n{body}int main(void) {{\n{main}}}\n"),
    }
}

const JAVA_SHOW: &str = "static void show(Object value) {
    System.out.println(java.util.Arrays.deepToString(new Object[] {value}));
}";
const C_SHOW: &str = "#include <stdio.h>\nvoid show(long long value) { printf(\"%lld \", value); }";
const CPP_SHOW: &str = "#include <cstdio>
#include <utility>
#include <vector>
void show(long long value) { printf(\"%lld \", value); }
template <class T> void show(std::pair<T, T> both) { show(both.first); show(both.second); }
template <class T, class = typename T::iterator>
void show(const T& all) { for (auto& one : all) show(one); }";

pub fn integers(text: &str) -> Vec<i64> {
    text.split(|c: char| c != '-' && !c.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .collect()
}

/// The numbers in each call's result, row by row. C and C++ run under the sanitizers' traps.
pub fn results(extension: &str, suites: &[Suite]) -> Vec<Vec<i64>> {
    let (folder, file) = (tempfile::tempdir().unwrap(), format!("main.{extension}"));
    fs::write(folder.path().join(&file), program(extension, suites)).unwrap();
    let run = |line: &str| {
        let words = Vec::from_iter(line.split(' '));
        let tool = if words[0] == "built" { folder.path().join("built") } else { words[0].into() };
        feed(Command::new(tool).args(&words[1..]).current_dir(folder.path()), "").done()
    };
    let traps = "-fsanitize=undefined -fsanitize-undefined-trap-on-error -o built";
    let steps = match extension {
        "py" => vec![format!("python3 {file}")],
        "js" => vec![format!("node {file}")],
        "java" => vec![format!("javac -encoding UTF-8 {file}"), "java -cp . main".into()],
        "cpp" => vec![format!("c++ -std=c++14 {traps} {file}"), "built".into()],
        _ => vec![format!("cc -std=c99 {traps} {file} -lm"), "built".into()],
    };
    let printed = Vec::from_iter(steps.iter().map(|step| run(step))).pop().unwrap();
    printed.lines().map(integers).collect()
}
