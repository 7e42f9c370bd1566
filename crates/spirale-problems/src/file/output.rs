//! `[[output]]`: one question each.

use spirale_text::error::Result;
use spirale_text::lang::Text;

use super::bounds::{formula, formulas};
use super::entry::{Entry, Section, pick, unknown_name};
use super::errors::FileError;
use super::spiral::A_CELL;
use crate::content::Value;
use crate::input::{Extent, Form, Input};
use crate::question::{Computation, Corners, Ink, Order, Question, Spacing, Width};
use crate::spiral_rule::CellRule;
use crate::template::{Slot, Template};

const POSITION: [(&str, Slot); 4] =
    [("row", Slot::Row), ("col", Slot::Col), ("x", Slot::X), ("y", Slot::Y)];
const OF_A_CELL: [(&str, Slot); 5] = [
    ("number", Slot::Number),
    ("q", Slot::Q),
    ("r", Slot::R),
    ("rings", Slot::Rings),
    ("distance", Slot::Distance),
];
const WIDEST: i64 = 40;

/// What `print` can be: the other keys that it takes, and how to read them.
#[derive(Clone, Copy)]
struct Kind {
    keys: &'static [&'static str],
    read: fn(&Output) -> Result<Question>,
}

const GRID_KEYS: [&str; 9] =
    ["width", "separator", "symbols", "fill", "sorted", "empty", "last", "any-path", "flat"];

const KINDS: [(&str, Kind); 12] = [
    ("grid", Kind { keys: &GRID_KEYS, read: grid }),
    ("rotated", Kind { keys: &["of", "by", "width", "separator"], read: rotated }),
    ("diagonals", Kind { keys: &["modulo", "text"], read: diagonals }),
    ("neighbour-sum", Kind { keys: &["above", "text"], read: neighbour_sum }),
    ("tornado", Kind { keys: &["of", "text"], read: tornado }),
    ("window", Kind { keys: &["corners", "width", "separator", "symbols", "flat"], read: window }),
    ("cell", Kind { keys: &["of", "text", "missing"], read: cell }),
    ("number", Kind { keys: &["at", "at-xy", "symbols", "text"], read: number }),
    ("values", Kind { keys: &["of", "width", "separator"], read: values }),
    ("path", Kind { keys: &["corners", "text"], read: path }),
    ("turns", Kind { keys: &["at", "at-xy", "text"], read: turns }),
    ("text", Kind { keys: &["text"], read: text }),
];

struct Output<'a> {
    section: Section<'a>,
    input: &'a Input,
    is_grid: bool,
}

pub fn read_questions(file: &Section, input: &Input, is_grid: bool) -> Result<Vec<Question>> {
    let output = file.need("output")?;
    let entries = output.items();
    if entries.is_empty() || (entries.len() > 1 && input.function_name().is_some()) {
        return Err(output.clash(
            Text(
                "a program needs at least one output, and a function exactly one",
                "프로그램에는 output이 하나 이상, 함수에는 정확히 하나 있어야 합니다",
            ),
            Text("add or remove an [[output]]", "[[output]]을 추가하거나 지우세요"),
        ));
    }
    let question = |entry: &Entry| {
        let section = entry.open_section()?;
        if section.get("print").is_none() {
            let any_kinds = KINDS.iter().flat_map(|(_, kind)| kind.keys).chain(&["print"]);
            let mut keys: Vec<&str> = any_kinds.copied().collect();
            keys.sort_unstable();
            keys.dedup();
            section.allow(&keys)?;
        }
        let kind = section.need("print")?.pick(&KINDS)?;
        section.allow(&[&["print"], kind.keys].concat())?;
        (kind.read)(&Output { section, input, is_grid })
    };
    let questions: Vec<Question> = entries.iter().map(question).collect::<Result<_>>()?;
    let is_free = |one: &Question| {
        matches!(one, Question::Grid { ink: Ink::Ending { is_any_path: true, .. }, .. })
    };
    if questions.iter().any(is_free) && (questions.len() > 1 || input.form != Form::Program) {
        return Err(output.clash(
            Text(
                "any-path needs a program that prints one grid and nothing else",
                "any-path는 격자 하나만 출력하는 프로그램에만 쓸 수 있습니다",
            ),
            Text("remove it, or the rest", "any-path나 나머지를 지우세요"),
        ));
    }
    Ok(questions)
}

fn grid(output: &Output) -> Result<Question> {
    output.need_grid()?;
    output.cells(None)
}

fn window(output: &Output) -> Result<Question> {
    output.cells(Some(output.corners(&output.section.need("corners")?)?))
}

fn cell(output: &Output) -> Result<Question> {
    let of = formula(&output.section.need("of")?, &output.input.variables)?;
    if of.needs_grid() {
        output.need_grid()?;
    }
    let missing = output.section.read("missing", |entry| {
        let missing = output.template(entry, &[])?;
        let is_json = serde_json::from_str::<serde_json::Value>(&missing.filled(&[])).is_ok();
        if output.input.function_name().is_some() && !is_json {
            return Err(entry.wrong_kind(Text(
                "a result as JSON, such as \"[-1,-1]\"",
                "\"[-1,-1]\"처럼 JSON으로 적은 반환값",
            )));
        }
        Ok(missing)
    })?;
    // An input's own name comes first, since files had such names before these slots existed.
    let is_free = |(name, slot): &(&str, Slot)| {
        *slot == Slot::Number || output.input.variables.iter().all(|one| one.name != *name)
    };
    let slots = Vec::from_iter(POSITION.into_iter().chain(OF_A_CELL.into_iter().filter(is_free)));
    Ok(Question::Cell { of, text: output.text("{row} {col}", &slots)?, missing })
}

fn number(output: &Output) -> Result<Question> {
    let at = match output.asked_cell()? {
        Some(at) => at,
        None => return Err(output.section.entry.blame(FileError::MissingKey { key: "at" })),
    };
    let text = output.text("{number}", &[("number", Slot::Number)])?;
    Ok(Question::Number { at, ink: output.ink()?, text })
}

fn values(output: &Output) -> Result<Question> {
    output.need_table()?;
    Ok(Question::Values { spacing: output.spacing(true)? })
}

fn rotated(output: &Output) -> Result<Question> {
    output.need_table()?;
    let ink = Ink::Rotated { by: formula(&output.section.need("by")?, &output.input.variables)? };
    Ok(Question::Grid { window: None, ink, spacing: output.spacing(false)?, is_flat: false })
}

fn diagonals(output: &Output) -> Result<Question> {
    output.need_grid()?;
    let modulus = output.section.read("modulo", |entry| Ok(entry.integer(2..=i64::MAX)? as u64))?;
    output.computed(Computation::Diagonals { modulus })
}

fn neighbour_sum(output: &Output) -> Result<Question> {
    let above = formula(&output.section.need("above")?, &output.input.variables)?;
    output.computed(Computation::NeighbourSum { above })
}

fn tornado(output: &Output) -> Result<Question> {
    output.need_table()?;
    output.computed(Computation::Tornado)
}

fn path(output: &Output) -> Result<Question> {
    let window = output.section.read("corners", |entry| output.corners(entry))?;
    if window.is_none() {
        output.need_grid()?;
    }
    Ok(Question::Path { window, text: output.text("{row} {col}", &POSITION)? })
}

fn turns(output: &Output) -> Result<Question> {
    let before = output.asked_cell()?;
    if before.is_none() {
        output.need_grid()?;
    }
    Ok(Question::Turns { before, text: output.text("{turns}", &[("turns", Slot::Turns)])? })
}

fn text(output: &Output) -> Result<Question> {
    Ok(Question::Text(output.template(&output.section.need("text")?, &[])?))
}

impl Output<'_> {
    fn need_grid(&self) -> Result {
        if self.is_grid {
            return Ok(());
        }
        Err(self.section.need("print")?.clash(
            Text(
                "this needs a grid, and the spiral is endless",
                "격자가 있어야 하는데, 이 소용돌이는 끝이 없습니다",
            ),
            Text(
                "under [spiral], add a line such as size = \"N\"",
                "[spiral] 아래에 size = \"N\"처럼 크기를 적으세요",
            ),
        ))
    }

    /// A grid, and the input's table under `of`.
    fn need_table(&self) -> Result {
        self.need_grid()?;
        let of = self.section.need("of")?;
        match self.collection(&of)? {
            Extent::Table { .. } => Ok(()),
            Extent::List { .. } => Err(
                of.wrong_kind(Text("the name of a table, not of a list", "목록이 아닌 표의 이름"))
            ),
        }
    }

    fn computed(&self, computation: Computation) -> Result<Question> {
        let text = self.text("{number}", &[("number", Slot::Number)])?;
        Ok(Question::Computed { computation, text })
    }

    fn cells(&self, window: Option<Corners>) -> Result<Question> {
        let is_flat = self.section.read("flat", Entry::flag)?.unwrap_or(false);
        Ok(Question::Grid { window, ink: self.ink()?, spacing: self.spacing(is_flat)?, is_flat })
    }

    fn corners(&self, entry: &Entry) -> Result<Corners> {
        let wanted = Text(
            "the top row, left column, bottom row and right column, as in \
             [\"r1\", \"c1\", \"r2\", \"c2\"]",
            "[\"r1\", \"c1\", \"r2\", \"c2\"]처럼 맨 위 행, 맨 왼쪽 열, 맨 아래 행, 맨 오른쪽 열",
        );
        formulas(entry, &self.input.variables, wanted)
    }

    fn asked_cell(&self) -> Result<Option<CellRule>> {
        let pair =
            |key| self.section.read(key, |entry| formulas(entry, &self.input.variables, A_CELL));
        match (pair("at")?, pair("at-xy")?) {
            (Some(_), Some(_)) => Err(self.section.need("at-xy")?.clash(
                Text("at and at-xy both name the cell", "at과 at-xy가 둘 다 있습니다"),
                Text("keep one", "하나만 남기세요"),
            )),
            (at, xy) => Ok(at.map(CellRule::RowCol).or(xy.map(CellRule::Xy))),
        }
    }

    /// The input's table or list, which `entry` must name.
    fn collection(&self, entry: &Entry) -> Result<&Extent> {
        let Some(collection) = &self.input.collection else {
            return Err(entry.clash(
                Text("the input has no table or list", "입력에 표나 목록이 없습니다"),
                Text(
                    "add one to the lines, with bounds such as a = { table = [\"N\", \"M\"], min = \
                     0, max = 99 }",
                    "lines에 이름을 추가하고, a = { table = [\"N\", \"M\"], min = 0, max = 99 \
                     }처럼 \
                     범위를 적으세요",
                ),
            ));
        };
        match entry.text()? {
            name if name == collection.name => Ok(&collection.extent),
            other => Err(entry.blame(unknown_name(other, &[&collection.name]))),
        }
    }

    fn ink(&self) -> Result<Ink> {
        for (key, needs) in [("sorted", "fill"), ("empty", "fill"), ("any-path", "last")] {
            if self.section.get(key).is_some() && self.section.get(needs).is_none() {
                return Err(self.section.idle(key, needs));
            }
        }
        if let Some(last) = self.section.get("last") {
            return self.ending(&last);
        }
        match (self.section.get("fill"), self.section.get("symbols")) {
            (Some(fill), None) => {
                self.collection(&fill)?;
                let empty = self.section.read("empty", symbol)?;
                let orders = [("up", Order::Rising), ("down", Order::Falling)];
                let order = self.section.read("sorted", |entry| entry.pick(&orders))?;
                let (order, empty) =
                    (order.unwrap_or(Order::AsGiven), empty.unwrap_or(Value::Number(0)));
                Ok(Ink::Input { order, empty })
            }
            (Some(fill), Some(_)) => Err(fill.clash(
                Text(
                    "fill and symbols both say what the cells hold",
                    "fill과 symbols가 둘 다 칸에 적을 것을 정하고 있습니다",
                ),
                Text("keep one", "하나만 남기세요"),
            )),

            (None, Some(entry)) => Ok(Ink::Symbols(symbols(&entry)?)),
            (None, None) => Ok(Ink::Numbers),
        }
    }

    fn ending(&self, last: &Entry) -> Result<Ink> {
        let is_any_path = self.section.read("any-path", Entry::flag)?.unwrap_or(false);
        let others = if is_any_path {
            &["fill", "symbols", "width", "separator", "flat"][..]
        } else {
            &["fill", "symbols"]
        };
        match others.iter().find_map(|key| self.section.get(key)) {
            Some(other) => Err(other.clash(
                Text(
                    "this key does not go with last or any-path",
                    "이 키는 last, any-path와 함께 쓸 수 없습니다",
                ),
                Text("keep one", "하나만 남기세요"),
            )),
            None => Ok(Ink::Ending { last: symbol(last)?, is_any_path }),
        }
    }

    /// A sequence may have one value a line.
    fn spacing(&self, is_sequence: bool) -> Result<Spacing> {
        if let Some(entry) = self.section.get("width").or(self.section.get("separator"))
            && self.input.function_name().is_some()
        {
            return Err(entry.clash(
                Text(
                    "a function returns its values, so they have no spacing",
                    "함수는 값을 반환하므로 폭이나 구분자가 없습니다",
                ),
                Text("remove this key", "이 키를 지우세요"),
            ));
        }
        let width = self.section.read("width", |entry| match entry.as_text() {
            Some("fit") => Ok(Width::Fitted),
            Some(_) => Err(entry.wrong_kind(Text(
                "a number without quotes, or \"fit\"",
                "따옴표 없는 수, 또는 \"fit\"",
            ))),
            None => Ok(Width::Fixed(entry.integer(1..=WIDEST)? as usize)),
        })?;
        let separator = self.section.read("separator", |entry| match entry.text()? {
            "\n" if is_sequence => Ok("\n".into()),
            _ => entry.literal(),
        })?;
        Ok(Spacing {
            width: width.unwrap_or(Width::Unpadded),
            separator: separator.unwrap_or(" ".into()),
        })
    }

    fn text(&self, usual: &str, slots: &[(&str, Slot)]) -> Result<Template> {
        match self.section.get("text") {
            Some(entry) => self.template(&entry, slots),
            None => Template::parse(usual, |name| pick(name, slots)),
        }
    }

    fn template(&self, entry: &Entry, own: &[(&str, Slot)]) -> Result<Template> {
        let variables = self.input.variables.iter().enumerate();
        let variables = variables.map(|(nth, variable)| (&*variable.name, Slot::Variable(nth)));
        let slots: Vec<_> =
            own.iter().copied().chain([("case", Slot::Case)]).chain(variables).collect();
        Template::parse(&entry.literal()?, |name| pick(name, &slots))
            .map_err(|error| entry.blame(error))
    }
}

fn symbols(entry: &Entry) -> Result<Vec<Value>> {
    let each = |text: &str| text.chars().map(|c| Value::read(&c.to_string())).collect::<Vec<_>>();
    let sets = [
        ("digits", each("1234567890")),
        ("letters", each("ABCDEFGHIJKLMNOPQRSTUVWXYZ")),
        ("lowercase", each("abcdefghijklmnopqrstuvwxyz")),
    ];
    match &entry.items()[..] {
        // Capitals or digits are more likely the symbols themselves than a misspelt name.
        _ if entry
            .as_text()
            .is_some_and(|text| text.contains(|c: char| c.is_ascii_lowercase())) =>
        {
            entry.pick(&sets)
        }
        _ if entry.as_text().is_some() => Err(entry.wrong_kind(Text(
            "\"digits\", \"letters\", \"lowercase\" or a list such as [\"A\", \"B\"]",
            "\"digits\", \"letters\", \"lowercase\" 중 하나, 또는 [\"A\", \"B\"] 같은 목록",
        ))),
        [] => {
            Err(entry.wrong_kind(Text("a list such as [\"x\", \"o\"]", "[\"x\", \"o\"] 같은 목록")))
        }
        items => items.iter().map(symbol).collect(),
    }
}

fn symbol(entry: &Entry) -> Result<Value> {
    let word = entry.literal()?;
    if word.is_empty()
        || word.contains(char::is_whitespace)
        || word.chars().count() > WIDEST as usize
    {
        return Err(entry.wrong_kind(Text(
            "a number, or a short word with no spaces",
            "수, 또는 공백이 없는 짧은 낱말",
        )));
    }
    Ok(Value::read(&word))
}
