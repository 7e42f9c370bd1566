//! `[spiral]`: the command's spiral options, under the same names.

use spirale::{AnySpiral, Winding};
use spirale_text::error::Result;
use spirale_text::lang::Text;
use spirale_views::spiral::{Choice, Placement};

use super::bounds::{formula, formulas};
use super::entry::{Entry, Section};
use crate::formula::Formula;
use crate::input::Input;
use crate::spiral_rule::{CellRule, SpiralExtent, SpiralRule};

const KEYS: [&str; 10] = [
    "size",
    "corner",
    "turn",
    "outward",
    "start",
    "one-based",
    "shape",
    "first",
    "centre",
    "wider",
];
const GRID_KEYS: [&str; 3] = ["corner", "outward", "one-based"];
const ENDLESS_KEYS: [&str; 3] = ["first", "centre", "wider"];

pub const A_CELL: Text =
    Text("a row and a column, as in [\"r\", \"c\"]", "[\"r\", \"c\"]처럼 행과 열");

pub fn read_spiral(file: &Section, input: &Input) -> Result<SpiralRule> {
    let section = file.need("spiral")?.section(&KEYS)?;
    let extent = read_extent(&section, input)?;
    let is_grid = matches!(extent, SpiralExtent::Grid { .. });
    let shapes: Vec<(&str, &'static str)> =
        AnySpiral::shapes().map(|shape| (shape, shape)).collect();
    let winding = |is_outward| if is_outward { Winding::Outward } else { Winding::Inward };
    let choice = Choice {
        shape: section.read("shape", |entry| entry.pick(&shapes))?,
        first: section.read("first", Entry::named)?,
        wider: section.read("wider", |entry| entry.integer(0..=i64::MAX))?.map(i64::unsigned_abs),
        corner: section.read("corner", Entry::named)?,
        turn: section.read("turn", Entry::named)?,
        winding: section.read("outward", Entry::flag)?.map(winding),
        start: section.read("start", |entry| entry.integer(i64::MIN..=i64::MAX))?.map(i128::from),
        one_based: section.read("one-based", Entry::flag)?,
    };
    let placement = Placement::new(is_grid.then_some((1, 1)), None)?;
    let about_shape = section.get("shape").unwrap_or(section.entry.clone());
    let plain = Choice { shape: choice.shape, ..Choice::default() };
    if plain.place(placement).is_err() {
        let instead = match is_grid {
            true => Text("it is endless, so remove size", "끝없는 소용돌이이니 size를 지우세요"),
            false => Text("it is a grid, so add size", "격자이니 size를 적으세요"),
        };
        return Err(about_shape.clash(
            Text("this shape has no such kind", "이 모양으로는 만들 수 없습니다"),
            instead,
        ));
    }
    choice.place(placement).map_err(|error| about_shape.blame(error))?;
    let rule = SpiralRule { choice: choice.or(choice.defaults(is_grid)), extent };
    check_size_comes_first(&rule, input, &section)?;
    Ok(rule)
}

fn read_extent(section: &Section, input: &Input) -> Result<SpiralExtent> {
    let stray = |keys: &[&str]| keys.iter().find_map(|key| section.get(key));
    let Some(size) = section.get("size") else {
        if let Some(entry) = stray(&GRID_KEYS) {
            return Err(entry.clash(
                Text(
                    "this key applies to a grid, and the spiral is endless",
                    "격자에만 쓰는 키인데, 이 소용돌이는 끝이 없습니다",
                ),
                Text(
                    "add size to make it a grid, or steer it with first and turn",
                    "size를 적어 격자로 만들거나, first와 turn으로 방향을 정하세요",
                ),
            ));
        }
        let centre = section.read("centre", |entry| formulas(entry, &input.variables, A_CELL))?;
        let centre = centre.unwrap_or([0, 0].map(Formula::constant));
        return Ok(SpiralExtent::Endless { centre: CellRule::RowCol(centre) });
    };
    if let Some(entry) = stray(&ENDLESS_KEYS) {
        return Err(entry.clash(
            Text(
                "this key applies to an endless spiral, and size makes this one a grid",
                "끝없는 소용돌이에만 쓰는 키인데, size가 있으므로 이것은 격자입니다",
            ),
            Text(
                "steer it with corner, turn and outward",
                "방향은 corner, turn, outward로 정하세요",
            ),
        ));
    }
    let wanted = Text(
        "one side, as in \"N\", or two, as in [\"N\", \"M\"]",
        "\"N\"처럼 한 변, 또는 [\"N\", \"M\"]처럼 행과 열의 수",
    );
    let [rows, cols] = match &size.items()[..] {
        [side] => [formula(side, &input.variables)?, formula(side, &input.variables)?],
        _ => formulas(&size, &input.variables, wanted)?,
    };
    if rows.needs_grid() || cols.needs_grid() {
        return Err(size.wrong_kind(wanted));
    }
    Ok(SpiralExtent::Grid { rows, cols })
}

/// `last` and `cells` have no value until the grid's size has been read.
fn check_size_comes_first(rule: &SpiralRule, input: &Input, section: &Section) -> Result {
    let sized_at = rule.size_formulas().iter().filter_map(|size| size.last_variable()).max();
    for (nth, variable) in input.variables.iter().enumerate() {
        let needs_grid = variable.bounds.min.needs_grid() || variable.bounds.max.needs_grid();
        if needs_grid && (!rule.is_grid() || sized_at >= Some(nth)) {
            let entry = section.get("size").unwrap_or(section.entry.clone());
            return Err(entry.clash(
                Text(
                    "a bound uses last or cells before a grid's size is known",
                    "격자의 크기가 정해지기 전에 범위에서 last나 cells를 썼습니다",
                ),
                Text(
                    "give a size that is read earlier, or a number for that bound",
                    "크기를 먼저 읽게 하거나, 그 범위를 수로 적으세요",
                ),
            ));
        }
    }
    Ok(())
}
