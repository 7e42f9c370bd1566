//! The lessons of `explain at`, `find`, `window` and `grid`, with their code if it is asked for.

use spirale::{Cell, Layout, Number, Rect, Spiral};
use spirale_problems::{Language, Method};
use spirale_text::error::Result;
use spirale_text::{grouped, refusals};
use spirale_views::shapes::{self, Origin, Outline};
use spirale_views::spiral::Numbered;

use super::cues;
use super::listing::Blueprint;
use super::recipe::Recipe;
use super::tutorial::Tutorial;
use crate::explain::{self, Lesson, Sides};

/// A first number or a centre beyond this would not fit the code's 32-bit types.
const LARGEST_CONSTANT: u128 = 1_000_000_000;

refusals! {
    pub enum CodeError {
        NoCode =>
            cause("there is no code for this lesson on this spiral",
                  "이 소용돌이에서는 이 풀이의 코드를 제공하지 않습니다"),
            fix("at, find and grid have code for every square spiral without --wider, and each \
                 built-in problem has its own",
                "--wider를 쓰지 않은 사각 소용돌이의 at, find, grid와 내장 문제에는 모두 코드가 \
                 있습니다");
        ConstantTooLarge { most: String } =>
            cause("code takes a --start and a --centre within ±{most}",
                  "코드에는 ±{most} 이내의 --start와 --centre만 쓸 수 있습니다"),
            fix("choose smaller ones, or leave --code out", "더 작은 값을 주거나 --code를 빼세요");
    }
}

#[derive(Clone, Copy)]
pub enum Topic {
    At(Cell),
    Find(Number),
    Window(Rect),
    Grid(Method),
}

impl Topic {
    pub fn tutorial(self, numbered: Numbered, code: Option<Language>) -> Result<Tutorial> {
        let Some(language) = code else { return Ok(Tutorial::of(self.lesson(numbered, None)?)) };
        let recipe = self.recipe(numbered).ok_or(CodeError::NoCode)?;
        check_constants(numbered)?;
        let blueprint = Some(Blueprint { recipe, program: None, numbered });
        let lesson = self.lesson(numbered, Some(recipe))?;
        Ok(Tutorial { blueprint, language: Some(language), ..Tutorial::of(lesson) })
    }

    /// With a recipe, each step is tied to the part of the code that carries it out.
    pub(super) fn lesson(self, numbered: Numbered, recipe: Option<Recipe>) -> Result<Lesson> {
        let sides = if recipe == Some(Recipe::FindGrid) { Sides::OneByOne } else { Sides::Divided };
        let mut lesson = match self {
            Self::At(cell) => explain::at(numbered, cell),
            Self::Find(number) => explain::find(numbered, number, sides),
            Self::Window(window) => explain::window(numbered, window),
            Self::Grid(method) => explain::grid(numbered, method),
        }?;
        recipe.inspect(|&recipe| cues::attach(&mut lesson, recipe));
        Ok(lesson)
    }

    pub(super) fn recipe(self, numbered: Numbered) -> Option<Recipe> {
        let facts = shapes::of(numbered.spiral).ok()?;
        let is_rectangle = facts.outline() == Some(Outline::Rectangle);
        let is_endless_square = facts.origin() == Origin::Centre && facts.peaks_at_corners();
        let is_odd_square = matches!(numbered.spiral.layout(),
            Layout::Grid { rows, cols, .. } if rows == cols && rows % 2 == 1);
        Some(match self {
            Self::At(_) if is_endless_square => Recipe::AtEndless,
            Self::Find(_) if is_endless_square => Recipe::FindEndless,
            Self::Grid(Method::Runs)
                if facts.outline() == Some(Outline::Triangle) && numbered.is_inward() =>
            {
                Recipe::FillTriangle
            }
            _ if !is_rectangle => return None,
            Self::At(_) => Recipe::AtGrid,
            Self::Find(_) => Recipe::FindGrid,
            Self::Grid(Method::Walls) => Recipe::FillWalls,
            Self::Grid(Method::Runs) if numbered.is_inward() => Recipe::FillRuns,
            Self::Grid(Method::Runs) if is_odd_square => Recipe::FillGrowing,
            Self::Grid(Method::Runs) => Recipe::FillOutward,
            Self::Window(_) => return None,
        })
    }
}

pub(super) fn check_constants(numbered: Numbered) -> Result {
    let centre = match numbered.spiral.layout() {
        Layout::Endless { centre, .. } => centre.row.unsigned_abs().max(centre.col.unsigned_abs()),
        _ => 0,
    };
    if numbered.numbering.start().unsigned_abs().max(centre.into()) > LARGEST_CONSTANT {
        return Err(CodeError::ConstantTooLarge { most: grouped(LARGEST_CONSTANT) }.into());
    }
    Ok(())
}
