//! Which worked example goes with a recipe.

use spirale_problems::question::Question;
use spirale_problems::{Body, Method};
use spirale_text::error::Result;
use spirale_views::spiral::Numbered;

use super::telling::Example;
use super::{diamond, endless, hexagons, shells, sums, tables, turns};
use crate::explain::Lesson;
use crate::teach::listing::Blueprint;
use crate::teach::plan;
use crate::teach::recipe::Recipe;
use crate::teach::topics::Topic;

/// `None` if the input leads to no cell.
pub fn lesson(blueprint: Option<Blueprint>, example: Example) -> Result<Option<Lesson>> {
    let Example { question, part, .. } = example;
    let (numbered, recipe) = (part.numbered, blueprint.map(|blueprint| blueprint.recipe));
    let is_program = blueprint.is_some_and(|blueprint| blueprint.program.is_some());
    // An array counts from 0, whatever the problem prints.
    let array = Numbered { base: 0, ..numbered };
    let general = |topic: Topic, numbered| topic.lesson(numbered, recipe).map(Some);
    let Some(recipe) = recipe else {
        let is_plain = part.rotation().is_none() && !matches!(question, Question::Computed { .. });
        let topic = plan::topic(question, part).filter(|_| is_plain);
        return topic.map_or(Ok(None), |topic| general(topic, numbered));
    };
    Ok(match (recipe, &part.body) {
        (Recipe::FillWalls, _) => return general(Topic::Grid(Method::Walls), array),
        (
            Recipe::FillRuns | Recipe::FillGrowing | Recipe::FillOutward | Recipe::FillTriangle,
            _,
        ) => {
            return general(Topic::Grid(Method::Runs), array);
        }
        (Recipe::FillDiamond, _) => diamond::fill(array),
        (Recipe::WindowFormula, &Body::Grid { window, .. }) => {
            endless::by_formula(numbered, window, is_program)
        }
        (Recipe::WindowRuns, &Body::Grid { window, .. }) => endless::by_runs(numbered, window),
        (Recipe::VisitOrder, &Body::Path { window, .. }) => endless::visits(numbered, window),
        (Recipe::ReadEdges, _) => tables::read(example),
        (Recipe::RotateRings, _) => tables::rotate(example),
        (Recipe::Tornado, _) => tables::tornado(example),
        (Recipe::CountTurns | Recipe::LastCell, _) => {
            turns::of_grid(numbered, recipe == Recipe::LastCell)
        }
        (Recipe::TurnsBefore, _) => turns::before(example),
        (Recipe::HexRing, _) => hexagons::ring(example),
        (Recipe::HexFind, _) => hexagons::find(example),
        (Recipe::CornerAt, _) => shells::at(example),
        (Recipe::CornerFind, _) => shells::find(example),
        (Recipe::DiagonalSum, _) => sums::diagonals(example),
        (Recipe::NeighbourSums, _) => sums::neighbours(example),
        _ => return plan::topic(question, part).map_or(Ok(None), |topic| general(topic, numbered)),
    })
}
