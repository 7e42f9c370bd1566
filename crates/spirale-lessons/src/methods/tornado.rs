//! Scatters sand along an outward spiral.

use std::rc::Rc;

use spirale::{Cell, Spiral};
use spirale_problems::computed::Storm;
use spirale_problems::question::{Computation, Question};
use spirale_text::lang::Phrase;
use spirale_text::{phrase, say};
use spirale_views::spiral::Numbered;

use super::kit::{Example, Method, Steps};
use crate::code::{Placeholders, roomy};
use crate::cue;
use crate::steps::{Highlight, Labels, Lesson, heading, named, start};

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("tornado.toml"), Steps::OfProblem { solves, lesson })
};

const MOST_GUSTS: usize = 5;

fn solves(example: Example) -> bool {
    matches!(example.question, Question::Computed { computation: Computation::Tornado, .. })
        && example.is_odd_snail()
}

fn placeholders(numbered: Numbered) -> Placeholders {
    Placeholders::of_directions(roomy(numbered, None), 4)
}

fn lesson(example: Example) -> Option<Lesson> {
    let (numbered, answer) = (example.part.numbered, example.value()?);
    let (spiral, mut storm) =
        (numbered.spiral, Storm::new(numbered.spiral, &example.query.values)?);
    let view = |storm: &Storm| {
        let storm = storm.clone();
        let labels: Labels = Rc::new(move |cell| storm.sand_in(cell).map(|sand| sand.to_string()));
        Highlight { labels: Some(labels), ..Highlight::default() }
    };
    let title = phrase!("How much sand leaves the grid?", "격자 밖으로 나가는 모래는 얼마일까요?");
    let mut lesson = start(numbered, title, spiral.bounds()?, view(&storm))?;
    let centre = spiral.cell_at(0)?;
    let place = named(centre);
    let words = phrase!("The tornado starts in {place}.", "토네이도는 {place}에서 출발합니다.");
    lesson.tell(
        words,
        &[],
        Highlight { target: Some(centre), ..view(&storm) },
        cue!("walk", row = centre.row, col = centre.col),
    );
    for (cell, way) in Storm::steps(spiral) {
        let (sand, lost_before) = (storm.sand_in(cell)?, storm.lost);
        let rest = storm.scatter(cell, way);
        if sand == 0 || lesson.steps.len() > MOST_GUSTS {
            continue;
        }
        let (direction, place) = (heading(Cell::new(0, 0), way.into()), named(cell));
        let lost = storm.lost - lost_before;
        let words = Phrase::new(|lang| {
            let direction = direction.get(lang);
            say!(
                lang,
                "Going {direction}, it enters {place}, which holds {sand}. After the shares, \
                 {rest} is left to move ahead. On this step, {lost} leaves the grid.",
                "{direction}[으로] 가서 모래가 {sand}만큼 있는 {place}에 들어섭니다. 흩어지고 남은 \
                 {rest}[이] 앞 칸으로 가고, 격자 밖으로는 {lost}[이] 나갑니다."
            )
        });
        let cue = cue!("scatter", row = cell.row, col = cell.col, sand = sand, lost = lost);
        lesson.tell(words, &[], Highlight { target: Some(cell), ..view(&storm) }, cue);
    }
    let words = phrase!(
        "Every other step goes the same way. At the end of the path, {answer} has left the grid.",
        "나머지 걸음도 마찬가지입니다. 경로가 끝날 때까지 격자 밖으로 나간 모래의 양은 모두 \
         {answer}입니다."
    );
    lesson.tell(words, &[], view(&storm), cue!("walk", return = answer));
    Some(lesson)
}
