//! Which methods solve a problem. That follows from what it asks, so a teacher's file has them too.

use spirale::{Cell, Direction, Spiral, Turn};
use spirale_problems::question::{Computation, Question};
use spirale_problems::template::Slot;
use spirale_problems::{Body, Method, Part, Problem};
use spirale_views::shapes;
use spirale_views::spiral::{Choice, Numbered, Placement};

use super::recipe::Recipe;
use super::topics::Topic;

/// The problems whose lessons end in a whole program.
const PROGRAMS: [(&str, Recipe); 3] = [
    ("jungol-1707", Recipe::PrintGrid),
    ("boj-1913", Recipe::PrintAndSearch),
    ("boj-1022", Recipe::PrintWindow),
];
/// The one that the code of the diagonals is written for.
pub const MODULUS: u64 = 1_000_000_007;

pub fn program(problem: &Problem) -> Option<Recipe> {
    let found = PROGRAMS.iter().find(|(id, _)| *id == problem.id && problem.is_built_in());
    found.map(|&(_, program)| program)
}

/// The lesson of `explain at`, `find`, `window` or `grid` that is nearest to a part.
pub fn topic(question: &Question, part: &Part) -> Option<Topic> {
    let numbered = part.numbered;
    Some(match (question, &part.body) {
        (Question::Grid { window: Some(_), .. }, &Body::Grid { window, .. }) => {
            Topic::Window(window)
        }
        (Question::Path { window: Some(_), .. }, &Body::Path { window, .. }) => {
            Topic::At(numbered.spiral.within(window).last()?)
        }
        (Question::Cell { .. }, Body::Line { cell, .. }) => {
            Topic::Find(numbered.number_in((*cell)?)?)
        }
        (_, &Body::Line { cell: Some(cell), .. }) => Topic::At(cell),
        (_, Body::Empty { .. }) => return None,
        _ => numbered.is_grid().then_some(Topic::Grid(Method::Runs))?,
    })
}

/// The usual one is first. There may be none, for a spiral that no recipe is written for.
pub fn recipes(problem: &Problem, question: &Question, part: &Part) -> Vec<Recipe> {
    let numbered = part.numbered;
    let is_plain = is_spiral(numbered, Choice::default(), None);
    let only_if = |fits: bool, recipe| Vec::from_iter(fits.then_some(recipe));
    let is_endless_square = Topic::At(Cell::default()).recipe(numbered) == Some(Recipe::AtEndless);
    let centre = numbered.spiral.cell_at(0).unwrap_or_default();
    match (question, &part.body) {
        (_, Body::Empty { .. }) => Vec::new(),
        _ if part.rotation().is_some() => only_if(is_plain, Recipe::RotateRings),
        (Question::Grid { window: None, .. }, _) => filling(numbered, problem.method),
        (Question::Grid { .. }, _) => {
            let from_origin = is_endless_square && centre == Cell::default();
            [
                only_if(is_endless_square, Recipe::WindowFormula),
                only_if(from_origin, Recipe::WindowRuns),
            ]
            .concat()
        }
        (Question::Values { .. }, _) => only_if(is_plain, Recipe::ReadEdges),
        (Question::Path { .. }, Body::Path { window, .. }) => {
            let is_grid = window.top_left() == Cell::default() && window.contains(centre);
            only_if(is_endless_square && is_grid, Recipe::VisitOrder)
        }
        (Question::Turns { before: Some(_), .. }, _) => only_if(is_plain, Recipe::TurnsBefore),
        (Question::Turns { .. }, _) => {
            let asks_end = problem.questions.iter().any(Question::asks_for_last);
            only_if(
                is_plain,
                if asks_end && numbered.base == 1 { Recipe::LastCell } else { Recipe::CountTurns },
            )
        }
        (Question::Computed { computation, .. }, _) => {
            computing(computation, numbered, is_endless_square)
        }
        _ => {
            let general = || topic(question, part)?.recipe(numbered);
            Vec::from_iter(of_other_shape(question, numbered).or_else(general))
        }
    }
}

fn filling(numbered: Numbered, first: Method) -> Vec<Recipe> {
    let from_top = |turn| Choice { shape: Some("diamond"), turn: Some(turn), ..Choice::default() };
    if Turn::ALL.into_iter().any(|turn| is_spiral(numbered, from_top(turn), None)) {
        return vec![Recipe::FillDiamond];
    }
    let second = if first == Method::Runs { Method::Walls } else { Method::Runs };
    [first, second].into_iter().filter_map(|method| Topic::Grid(method).recipe(numbered)).collect()
}

fn computing(
    computation: &Computation,
    numbered: Numbered,
    is_endless_square: bool,
) -> Vec<Recipe> {
    let is_odd_snail = Topic::Grid(Method::Runs).recipe(numbered) == Some(Recipe::FillGrowing);
    let (fits, recipe) = match computation {
        Computation::Diagonals { modulus } => {
            let is_as_written = *modulus == Some(MODULUS) && numbered.numbering.start() == 1;
            (is_odd_snail && is_as_written, Recipe::DiagonalSum)
        }
        Computation::NeighbourSum { .. } => (is_endless_square, Recipe::NeighbourSums),
        Computation::Tornado => (is_odd_snail, Recipe::Tornado),
    };
    Vec::from_iter(fits.then_some(recipe))
}

/// These recipes are each written for one orientation.
fn of_other_shape(question: &Question, numbered: Numbered) -> Option<Recipe> {
    let is = |shape, first, centre: (i64, i64)| {
        let (first, turn) = (Some(first), Some(Turn::Clockwise));
        is_spiral(
            numbered,
            Choice { shape: Some(shape), first, turn, ..Choice::default() },
            Some(centre.into()),
        )
    };
    let slots = Vec::from_iter(question.line()?.slots());
    let is_hex = shapes::of(numbered.spiral).ok()?.axial(numbered.spiral.cell_at(0)?).is_some();
    let recipe = match question {
        Question::Number { .. } if is("corner", Direction::Right, (1, 1)) => Recipe::CornerAt,
        Question::Cell { .. } if is("corner", Direction::Up, (-1, 1)) => Recipe::CornerFind,
        Question::Cell { .. } if is_hex && slots == [Slot::Rings] => Recipe::HexRing,
        Question::Cell { .. } if is("hex", Direction::Down, (0, 0)) && slots.contains(&Slot::Q) => {
            Recipe::HexFind
        }
        _ => return None,
    };
    (numbered.numbering.start() == 1).then_some(recipe)
}

/// Whether a spiral is the one that `choice` gives at its size, or at `centre` or else the origin.
fn is_spiral(numbered: Numbered, choice: Choice, centre: Option<Cell>) -> bool {
    let size = numbered.spiral.bounds().map(|bounds| (bounds.rows(), bounds.cols()));
    let chosen = Placement::new(size, centre).and_then(|placement| choice.place(placement));
    chosen.is_ok_and(|chosen| chosen.spiral == numbered.spiral)
}
