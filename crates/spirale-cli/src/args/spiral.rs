//! The options that choose a spiral.

use clap::builder::PossibleValuesParser;
use clap::{Args, ValueEnum};
use spirale::{AnySpiral, Cell, Corner, Direction, Layout, Numbering, Spiral, Turn, Winding};

use super::Chosen;
use crate::error::{Result, quoted, refusal, refuse};
use spirale_tutor::input::{parse_coordinate, parse_in};

#[derive(Clone, Copy, ValueEnum)]
enum DirectionName {
    Right,
    Down,
    Left,
    Up,
}

#[derive(Clone, Copy, ValueEnum)]
enum CornerName {
    TopLeft,
    TopRight,
    BottomRight,
    BottomLeft,
}

#[derive(Clone, Copy, ValueEnum)]
enum TurnName {
    Cw,
    Ccw,
}

#[derive(Args)]
#[command(next_help_heading = "Spiral")]
pub struct SpiralOptions {
    /// Make the spiral a grid of this size [default: endless]
    #[arg(long, value_name = "ROWS[xCOLS]", allow_negative_numbers = true)]
    pub size: Option<String>,
    /// Endless: the first step [default: right]
    #[arg(long, value_name = "WAY")]
    first: Option<DirectionName>,
    /// Endless: the cell where it starts [default: 0 0]
    #[arg(long, visible_alias = "center", num_args = 2, value_names = ["ROW", "COL"])]
    #[arg(allow_negative_numbers = true, action = clap::ArgAction::Set)]
    centre: Option<Vec<String>>,
    /// Grid: the corner of its outer end [default: top-left]
    #[arg(long)]
    corner: Option<CornerName>,
    /// Grid: count from the middle out to the corner
    #[arg(long)]
    outward: bool,
    /// The turn as the numbers grow [default: ccw if endless, cw for a grid]
    #[arg(long)]
    turn: Option<TurnName>,
    /// The first number [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    start: Option<String>,
    /// Grid: read and write cells from (1, 1)
    #[arg(long)]
    one_based: bool,
    /// The shape of the rings [default: square]
    #[arg(long, value_parser = PossibleValuesParser::new(AnySpiral::shapes()))]
    shape: Option<String>,
}

impl SpiralOptions {
    /// The spiral of a command that takes both kinds.
    pub fn choose(&self) -> Result<Chosen> {
        match &self.size {
            Some(size) => self.grid(parse_size(size)?),
            None => self.endless(),
        }
    }

    fn shape(&self) -> &str {
        self.shape.as_deref().unwrap_or("square")
    }

    /// For commands whose cells hold users' values.
    pub fn refuse_numbering(&self) -> Result {
        if self.start.is_some() || self.one_based {
            let option = if self.one_based { "--one-based" } else { "--start" };
            refuse!("{option} does not apply to a table, whose cells hold its own values";
                "choose the order with --corner, --turn and --outward");
        }
        Ok(())
    }

    /// Whether a grid of this shape has a cell in every place. A triangle has not.
    pub fn fills_rectangle(&self) -> Result<bool> {
        Ok(self.grid((2, 2))?.spiral.cells().len() == 4)
    }

    fn endless(&self) -> Result<Chosen> {
        let misplaced = [
            (self.corner.is_some(), "--corner", "use --first to turn it"),
            (
                self.outward,
                "--outward",
                "it already winds outward; use --turn or --first to change its course",
            ),
            (self.one_based, "--one-based", "use --centre 1 1 to move it"),
        ];
        if let Some((_, option, instead)) = misplaced.into_iter().find(|(given, ..)| *given) {
            refuse!("{option} applies to a grid, and this spiral is endless"; "{instead}, or add --size to make it a grid");
        }
        let centre = match self.centre.as_deref() {
            Some([row, col]) => Cell::new(parse_coordinate(row)?, parse_coordinate(col)?),
            _ => Cell::default(),
        };
        let first = self.first.map_or(Direction::Right, |name| Direction::ALL[name as usize]);
        self.build(Layout::Endless { first, turn: self.turn_or(Turn::Anticlockwise), centre })
    }

    pub fn grid(&self, (rows, cols): (u64, u64)) -> Result<Chosen> {
        if self.first.is_some() {
            refuse!("--first applies to an endless spiral, and this one is a grid"; "use --corner and --turn to choose its course");
        }
        if self.centre.is_some() {
            refuse!("--centre applies to an endless spiral, and this one is a grid";
                "a grid's top left is (0, 0), or (1, 1) with --one-based; --outward starts it in \
                 the middle");
        }
        let corner = self.corner.map_or(Corner::TopLeft, |name| Corner::ALL[name as usize]);
        let winding = if self.outward { Winding::Outward } else { Winding::Inward };
        self.build(Layout::Grid {
            rows,
            cols,
            corner,
            turn: self.turn_or(Turn::Clockwise),
            winding,
        })
    }

    fn turn_or(&self, default: Turn) -> Turn {
        self.turn.map_or(default, |name| Turn::ALL[name as usize])
    }

    fn build(&self, layout: Layout) -> Result<Chosen> {
        let shape = self.shape();
        let spiral = AnySpiral::new(shape, layout).map_err(|error| match (error, layout) {
            (spirale::Error::NotSquare, Layout::Grid { rows, cols, .. }) => {
                refusal!("a {shape} cannot be {rows}×{cols}"; "give it as many rows as columns")
            }
            (spirale::Error::NoSuchCorner, _) => {
                refusal!("a {shape} has no top-right corner"; "use --corner top-left, bottom-left or bottom-right")
            }
            (spirale::Error::NoSuchShape, Layout::Grid { .. }) => {
                refusal!("--shape {shape} is endless, so it cannot fill a grid"; "use it with window, at, find or path, without --size")
            }
            (spirale::Error::NoSuchShape, _) => refusal!("--shape {shape} is a grid, so it needs a size"; "add --size N"),
            _ => error.into(),
        })?;
        let most = i128::from(u64::MAX);
        let start =
            self.start.as_ref().map_or(Ok(1), |start| parse_in("--start", start, -most..=most))?;
        Ok(Chosen {
            spiral,
            numbering: Numbering::starting_at(start)?,
            base: self.one_based.into(),
        })
    }
}

/// `ROWS` or `ROWSxCOLS`.
pub fn parse_size(text: &str) -> Result<(u64, u64)> {
    let (rows, cols) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    if rows.trim().is_empty() || cols.trim().is_empty() {
        refuse!("{} is not a size", quoted(text); "write ROWS or ROWSxCOLS, such as 5 or 3x4");
    }
    Ok((parse_side(rows.trim())?, parse_side(cols.trim())?))
}

pub fn parse_side(text: &str) -> Result<u64> {
    parse_in("size", text, 1..=i64::MAX.into()).map(|side| side as u64)
}
