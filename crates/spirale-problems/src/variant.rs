//! A problem with some of its spiral overridden by options.

use spirale::{Cell, Corner, Direction, Turn, Winding};
use spirale_text::error::Result;
use spirale_text::lang::{Lang, Phrase, Text, Worded};
use spirale_text::{phrase, refusals, say};
use spirale_views::spiral::Choice;

use crate::case::Case;
use crate::definition::Problem;
use crate::formula::Formula;
use crate::question::Question;
use crate::spiral_rule::{CellRule, SpiralExtent};

refusals! {
    enum VariantError {
        NotAGrid { option: &'static str, id: String } =>
            cause("{option} applies to a grid, and the spiral of {id} is endless",
                  "{option} 옵션은 격자에만 쓸 수 있는데, {id}의 소용돌이는 끝이 없습니다"),
            fix("use ⟦first⟧ and ⟦turn⟧ to change its course",
                "방향은 ⟦first⟧[과] ⟦turn⟧[으로] 바꾸세요");
        NotEndless { option: &'static str, id: String } =>
            cause("{option} applies to an endless spiral, and that of {id} is a grid",
                  "{option} 옵션은 끝없는 소용돌이에만 쓸 수 있는데, {id}의 소용돌이는 격자입니다"),
            fix("use ⟦corner⟧, ⟦turn⟧ and ⟦outward⟧ to change its course",
                "방향은 ⟦corner⟧, ⟦turn⟧, ⟦outward⟧[으로] 바꾸세요");
        NoEffect { option: &'static str, id: String } =>
            cause("{option} would change nothing in {id}",
                  "{option} 옵션을 주어도 {id}의 답은 달라지지 않습니다"),
            fix("drop it", "이 옵션을 빼세요");
        FromInput { option: &'static str, id: String } =>
            cause("{option} does not apply to {id}, which reads that from its input",
                  "{id}에서는 그 값을 입력으로 받으므로 {option} 옵션을 쓸 수 없습니다"),
            fix("change the bounds in its file, which spirale problems {id} --format toml prints",
                "spirale problems {id} --format toml로 문제 파일을 받아 범위를 고치세요");
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Overrides {
    pub choice: Choice,
    pub size: Option<(u64, u64)>,
    pub centre: Option<Cell>,
}

impl Overrides {
    /// The options that give them, each after a space.
    pub fn options(&self) -> String {
        let mut options = self.choice.options();
        options.extend(self.size.map(|(rows, cols)| format!(" --size {rows}x{cols}")));
        options.extend(self.centre.map(|Cell { row, col }| format!(" --centre {row} {col}")));
        options
    }
}

impl Problem {
    pub fn overridden(mut self, overrides: Overrides) -> Result<Self> {
        self.check_applies(overrides)?;
        self.changes = changes(overrides.choice.unlike(self.spiral.choice));
        self.spiral.choice = overrides.choice.or(self.spiral.choice);
        if let Some((rows, cols)) = overrides.size {
            self.changes
                .push(phrase!("the grid is {rows}×{cols}", "격자의 크기는 {rows}×{cols}입니다"));
            let [rows, cols] = [rows, cols].map(|side| Formula::constant(side.into()));
            self.spiral.extent = SpiralExtent::Grid { rows, cols };
        }
        if let Some(cell) = overrides.centre {
            self.changes.push(phrase!("it starts in {cell}", "{cell}에서 시작합니다"));
            let centre = [cell.row, cell.col].map(|line| Formula::constant(line.into()));
            self.spiral.extent = SpiralExtent::Endless { centre: CellRule::RowCol(centre) };
        }
        if self.changes.is_empty() {
            return Ok(self);
        }
        // They were written for the other spiral, and may no longer be true.
        (self.hint, self.finish, self.trap) = Default::default();
        let (examples, own) =
            (std::mem::take(&mut self.examples), std::mem::take(&mut self.own_cases));
        let (id, options) = (&self.id, overrides.options());
        let place = phrase!("{id} with{options}", "{id}{options}");
        self.cases().map_err(|error| error.about(place))?;
        (self.examples, self.own_cases) = (self.refitted(&examples), self.refitted(&own));
        Ok(self)
    }

    /// The task, after what a variant does differently.
    pub fn task_with_changes(&self, lang: Lang) -> String {
        if self.changes.is_empty() {
            return self.task.worded(lang);
        }
        let changes = Phrase::joined(&self.changes, Text("; ", ". ").get(lang)).worded(lang);
        let lead = say!(
            lang,
            "This variant differs from the task below: {changes}.",
            "아래 설명과 다른 점이 있는 변형 문제입니다. {changes}."
        );
        lead + "\n\n" + self.task.get(lang)
    }

    fn refitted(&self, cases: &[Case]) -> Vec<Case> {
        let refit = |case: &Case| {
            let queries = case.queries.iter().map(|query| self.repaired(query));
            Some(Case { queries: queries.collect::<Option<_>>()? })
        };
        cases.iter().filter_map(refit).filter(|case| self.answer(case).is_ok()).collect()
    }

    fn check_applies(&self, Overrides { choice, size, centre }: Overrides) -> Result {
        let first_given = |options: &[(&'static str, bool)]| {
            options.iter().find(|(_, is_given)| *is_given).map(|&(option, _)| option)
        };
        let for_grid = first_given(&[
            ("⟦size⟧", size.is_some()),
            ("⟦corner⟧", choice.corner.is_some()),
            ("⟦outward⟧", choice.winding == Some(Winding::Outward)),
            ("⟦inward⟧", choice.winding == Some(Winding::Inward)),
            ("⟦one-based⟧", choice.one_based == Some(true)),
        ]);
        let for_endless = first_given(&[
            ("⟦first⟧", choice.first.is_some()),
            ("⟦wider⟧", choice.wider.is_some()),
            ("⟦centre⟧", centre.is_some()),
        ]);
        let placing = first_given(&[("⟦size⟧", size.is_some()), ("⟦centre⟧", centre.is_some())]);
        let id = self.id.clone();
        let (misplaced, placed_by) = match &self.spiral.extent {
            SpiralExtent::Grid { rows, cols } => {
                (for_endless.map(|option| VariantError::NotEndless { option, id }), [rows, cols])
            }
            SpiralExtent::Endless { centre } => (
                for_grid.map(|option| VariantError::NotAGrid { option, id }),
                centre.formulas().each_ref(),
            ),
        };
        let from_input = placing.filter(|_| !placed_by.into_iter().all(Formula::is_constant));
        let from_input =
            from_input.map(|option| VariantError::FromInput { option, id: self.id.clone() });
        let changed = choice.unlike(self.spiral.choice);
        let idle = first_given(&[
            (
                "⟦start⟧",
                changed.start.is_some() && !self.questions.iter().any(Question::uses_numbers),
            ),
            (
                "⟦one-based⟧",
                changed.one_based.is_some() && !self.questions.iter().any(Question::uses_positions),
            ),
        ]);
        let idle = idle.map(|option| VariantError::NoEffect { option, id: self.id.clone() });
        misplaced.or(from_input).or(idle).map_or(Ok(()), |error| Err(error.into()))
    }
}

fn changes(choice: Choice) -> Vec<Phrase> {
    let first = choice.first.map(|first| match first {
        Direction::Right => Text("its first step is to the right", "처음에 오른쪽으로 갑니다"),
        Direction::Down => Text("its first step is down", "처음에 아래로 갑니다"),
        Direction::Left => Text("its first step is to the left", "처음에 왼쪽으로 갑니다"),
        Direction::Up => Text("its first step is up", "처음에 위로 갑니다"),
    });
    let corner = choice.corner.map(|corner| match corner {
        Corner::TopLeft => {
            Text("its outer end is at the top left", "바깥쪽 끝이 왼쪽 위에 있습니다")
        }
        Corner::TopRight => {
            Text("its outer end is at the top right", "바깥쪽 끝이 오른쪽 위에 있습니다")
        }
        Corner::BottomRight => {
            Text("its outer end is at the bottom right", "바깥쪽 끝이 오른쪽 아래에 있습니다")
        }
        Corner::BottomLeft => {
            Text("its outer end is at the bottom left", "바깥쪽 끝이 왼쪽 아래에 있습니다")
        }
    });
    let turn = choice.turn.map(|turn| match turn {
        Turn::Clockwise => Text("it winds clockwise", "시계 방향으로 돕니다"),
        Turn::Anticlockwise => Text("it winds anticlockwise", "반시계 방향으로 돕니다"),
    });
    let winding = choice.winding.map(|winding| match winding {
        Winding::Inward => {
            Text("it runs inward, from the corner", "꼭짓점에서 안으로 감아 들어갑니다")
        }
        Winding::Outward => {
            Text("it runs outward, from the middle", "가운데에서 바깥으로 감아 나갑니다")
        }
    });
    let base = choice.one_based.map(|one_based| match one_based {
        true => Text("rows and columns count from 1", "행과 열을 1부터 셉니다"),
        false => Text("rows and columns count from 0", "행과 열을 0부터 셉니다"),
    });
    let shape = choice.shape.map(|shape| phrase!("its shape is {shape}", "모양은 {shape}입니다"));
    let start = choice
        .start
        .map(|start| phrase!("its numbers start at {start}", "수는 {start}부터 적습니다"));
    let wider = choice.wider.map(|wider| {
        phrase!("its rings are {wider} cells wider", "테두리의 폭이 {wider}칸 더 넓습니다")
    });
    let fixed = [first, corner, turn, winding, base].into_iter().flatten().map(Phrase::of);
    shape.into_iter().chain(wider).chain(fixed).chain(start).collect()
}
