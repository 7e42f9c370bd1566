//! The choices that make a spiral, from options or from a problem's file.

use spirale::{AnySpiral, Cell, Corner, Direction, Layout, Numbering, Turn, Winding};
use spirale_text::error::{Error, Result};
use spirale_text::lang::Text;
use spirale_text::named::Named;
use spirale_text::refusals;

use super::numbered::Numbered;
use crate::shapes::usual_turn;

const USUAL_SHAPE: &str = "square";

refusals! {
    enum ChoiceError {
        NeedsGrid { option: &'static str, instead: Text } =>
            cause("{option} applies to a grid, and this spiral is endless",
                  "{option} 옵션은 격자에만 쓸 수 있는데, 이 소용돌이는 끝이 없습니다"),
            fix("{instead}", "{instead}");
        NeedsEndless { option: &'static str, instead: Text } =>
            cause("{option} applies to an endless spiral, and this one is a grid",
                  "{option} 옵션은 끝없는 소용돌이에만 쓸 수 있는데, 이것은 격자입니다"),
            fix("{instead}", "{instead}");
        NotSquare { shape: &'static str, rows: u64, cols: u64 } =>
            cause("a {shape} cannot be {rows}×{cols}",
                  "{shape} 모양은 {rows}×{cols} 크기로 만들 수 없습니다"),
            fix("give it as many rows as columns", "행과 열의 수를 같게 하세요");
        EvenSize { shape: &'static str, rows: u64, below: u64, above: u64 } =>
            cause("a {shape} has a middle row, so it cannot have {rows}",
                  "{shape} 모양에는 한가운데 행이 있어야 해서 {rows}행으로 만들 수 없습니다"),
            fix("give it an odd size, such as {below} or {above}",
                "{below}, {above}처럼 홀수 크기를 주세요");
        NoSuchCorner { shape: &'static str, corner: &'static str, others: String } =>
            cause("a {shape} has no {corner} corner",
                  "{shape} 모양에는 {corner} 꼭짓점이 없습니다"),
            fix("give ⟦corner⟧ one of {others}", "⟦corner⟧에 {others} 중 하나를 주세요");
        OnlyEndless { shape: &'static str } =>
            cause("⟦shape {shape}⟧ is endless, so it cannot fill a grid",
                  "{shape} 모양은 끝없는 소용돌이라서 격자를 채울 수 없습니다"),
            fix("look at a window of it, with no ⟦size⟧",
                "⟦size⟧ 없이, 범위를 정해서 일부만 보세요");
        OnlyGrid { shape: &'static str } =>
            cause("⟦shape {shape}⟧ is a grid, so it needs a size",
                  "{shape} 모양은 격자라서 크기가 필요합니다"),
            fix("add ⟦size N⟧", "⟦size N⟧[을] 붙이세요");
        NoBar { shape: &'static str } =>
            cause("⟦wider⟧ applies to the square spiral, not to ⟦shape {shape}⟧",
                  "⟦wider⟧[은] 사각 소용돌이에만 쓸 수 있고, {shape} 모양에는 쓸 수 없습니다"),
            fix("drop one of the two", "둘 중 하나를 빼세요");
    }
}

/// All that chooses a spiral but its size or its centre. `None` is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    pub shape: Option<&'static str>,
    pub first: Option<Direction>,
    pub wider: Option<u64>,
    pub corner: Option<Corner>,
    pub turn: Option<Turn>,
    pub winding: Option<Winding>,
    pub start: Option<i128>,
    pub one_based: Option<bool>,
}

#[derive(Clone, Copy)]
pub enum Placement {
    Endless { centre: Cell },
    Grid { rows: u64, cols: u64 },
}

impl Choice {
    /// These choices, and `other`'s where there is none.
    pub fn or(self, other: Self) -> Self {
        Self {
            shape: self.shape.or(other.shape),
            first: self.first.or(other.first),
            wider: self.wider.or(other.wider),
            corner: self.corner.or(other.corner),
            turn: self.turn.or(other.turn),
            winding: self.winding.or(other.winding),
            start: self.start.or(other.start),
            one_based: self.one_based.or(other.one_based),
        }
    }

    /// The choices that are not also `other`'s.
    pub fn unlike(self, other: Self) -> Self {
        fn unlike<T: PartialEq>(own: Option<T>, other: Option<T>) -> Option<T> {
            own.filter(|own| other.as_ref() != Some(own))
        }
        Self {
            shape: unlike(self.shape, other.shape),
            first: unlike(self.first, other.first),
            wider: unlike(self.wider, other.wider),
            corner: unlike(self.corner, other.corner),
            turn: unlike(self.turn, other.turn),
            winding: unlike(self.winding, other.winding),
            start: unlike(self.start, other.start),
            one_based: unlike(self.one_based, other.one_based),
        }
    }

    /// What a grid, or an endless spiral, has when nothing is chosen but this one's shape.
    pub fn defaults(self, is_grid: bool) -> Self {
        Self {
            shape: Some(USUAL_SHAPE),
            first: (!is_grid).then_some(Direction::Right),
            wider: None,
            corner: is_grid.then_some(Corner::TopLeft),
            turn: Some(usual_turn(self.shape, is_grid)),
            winding: is_grid.then_some(Winding::Inward),
            start: Some(1),
            one_based: Some(false),
        }
    }

    /// The options that make these choices, each after a space.
    pub fn options(self) -> String {
        let winding = |winding| if winding == Winding::Outward { "outward" } else { "inward" };
        let base = |one_based| if one_based { "one-based" } else { "zero-based" };
        let options = [
            self.shape.map(|shape| format!(" --shape {shape}")),
            self.first.map(|first| format!(" --first {}", first.name())),
            self.wider.map(|wider| format!(" --wider {wider}")),
            self.corner.map(|corner| format!(" --corner {}", corner.name())),
            self.turn.map(|turn| format!(" --turn {}", turn.name())),
            self.winding.map(|way| format!(" --{}", winding(way))),
            self.start.map(|start| format!(" --start {start}")),
            self.one_based.map(|one_based| format!(" --{}", base(one_based))),
        ];
        options.into_iter().flatten().collect()
    }

    pub fn place(self, placement: Placement) -> Result<Numbered> {
        let layout = match placement {
            Placement::Endless { centre } => self.endless_layout(centre)?,
            Placement::Grid { rows, cols } => self.grid_layout(rows, cols)?,
        };
        let shape = self.shape.unwrap_or(USUAL_SHAPE);
        Ok(Numbered {
            spiral: AnySpiral::new(shape, layout).map_err(|error| misfit(error, shape, layout))?,
            numbering: Numbering::starting_at(self.start.unwrap_or(1))?,
            base: self.one_based.unwrap_or(false).into(),
        })
    }

    fn endless_layout(self, centre: Cell) -> Result<Layout> {
        let needs_grid = |option, instead| Err(ChoiceError::NeedsGrid { option, instead }.into());
        if self.corner.is_some() {
            let instead = Text(
                "use ⟦first⟧ to turn it, or add ⟦size⟧ to make it a grid",
                "방향을 돌리려면 ⟦first⟧[을], 격자로 만들려면 ⟦size⟧[을] 쓰세요",
            );
            return needs_grid("⟦corner⟧", instead);
        }
        if let Some(winding) = self.winding {
            let instead = Text(
                "it always winds outward; use ⟦turn⟧ or ⟦first⟧ to change its course, or add \
                 ⟦size⟧ to make it a grid",
                "끝없는 소용돌이는 늘 바깥으로 감깁니다. 방향을 바꾸려면 ⟦turn⟧ 또는 ⟦first⟧[을], \
                 격자로 만들려면 ⟦size⟧[을] 쓰세요",
            );
            let option = if winding == Winding::Outward { "⟦outward⟧" } else { "⟦inward⟧" };
            return needs_grid(option, instead);
        }
        if self.one_based == Some(true) {
            let instead = Text(
                "use ⟦centre 1 1⟧ to move it, or add ⟦size⟧ to make it a grid",
                "옮기려면 ⟦centre 1 1⟧[을], 격자로 만들려면 ⟦size⟧[을] 쓰세요",
            );
            return needs_grid("⟦one-based⟧", instead);
        }
        let first = self.first.unwrap_or(Direction::Right);
        let turn = self.turn.unwrap_or(usual_turn(self.shape, false));
        Ok(match self.wider {
            None | Some(0) => Layout::Endless { first, turn, centre },
            Some(wider) => Layout::Bar { first, turn, centre, wider },
        })
    }

    fn grid_layout(self, rows: u64, cols: u64) -> Result<Layout> {
        if self.first.is_some() {
            let instead = Text(
                "use ⟦corner⟧ and ⟦turn⟧ to choose its course",
                "방향은 ⟦corner⟧[과] ⟦turn⟧[으로] 고르세요",
            );
            return Err(ChoiceError::NeedsEndless { option: "⟦first⟧", instead }.into());
        }
        if self.wider.is_some() {
            let instead = Text(
                "give the grid more columns than rows, and ⟦outward⟧ starts it from a bar",
                "열을 행보다 많게 하고 ⟦outward⟧[을] 붙이면 가운데 막대에서 시작합니다",
            );
            return Err(ChoiceError::NeedsEndless { option: "⟦wider⟧", instead }.into());
        }
        Ok(Layout::Grid {
            rows,
            cols,
            corner: self.corner.unwrap_or(Corner::TopLeft),
            turn: self.turn.unwrap_or(usual_turn(self.shape, true)),
            winding: self.winding.unwrap_or(Winding::Inward),
        })
    }
}

impl Placement {
    /// From `--size` and `--centre`, of which at most one can be given.
    pub fn new(size: Option<(u64, u64)>, centre: Option<Cell>) -> Result<Self> {
        match (size, centre) {
            (None, centre) => Ok(Self::Endless { centre: centre.unwrap_or_default() }),
            (Some((rows, cols)), None) => Ok(Self::Grid { rows, cols }),
            (Some(_), Some(_)) => {
                let instead = Text(
                    "a grid's top left is (0, 0), or (1, 1) with ⟦one-based⟧; ⟦outward⟧ starts it \
                     in the middle",
                    "격자의 왼쪽 위는 (0, 0)이고, ⟦one-based⟧[을] 붙이면 (1, 1)입니다. 가운데에서 \
                     시작하려면 ⟦outward⟧[을] 쓰세요",
                );
                Err(ChoiceError::NeedsEndless { option: "⟦centre⟧", instead }.into())
            }
        }
    }
}

fn misfit(error: spirale::Error, shape: &'static str, layout: Layout) -> Error {
    use spirale::Error::{EvenSize, NoSuchCorner, NoSuchShape, NotSquare};
    let Layout::Grid { rows, cols, corner, turn, winding } = layout else {
        return match layout {
            Layout::Bar { .. } => ChoiceError::NoBar { shape }.into(),
            _ => ChoiceError::OnlyGrid { shape }.into(),
        };
    };
    match error {
        NotSquare => ChoiceError::NotSquare { shape, rows, cols }.into(),
        EvenSize => ChoiceError::EvenSize { shape, rows, below: rows - 1, above: rows + 1 }.into(),
        NoSuchShape => ChoiceError::OnlyEndless { shape }.into(),
        NoSuchCorner => {
            let exists = |&corner: &Corner| {
                let layout = Layout::Grid { rows, cols, corner, turn, winding };
                AnySpiral::new(shape, layout) != Err(NoSuchCorner)
            };
            let others: Vec<&str> =
                Corner::ALL.into_iter().filter(exists).map(Named::name).collect();
            let (corner, others) = (corner.name(), others.join(", "));
            ChoiceError::NoSuchCorner { shape, corner, others }.into()
        }
        other => other.into(),
    }
}
