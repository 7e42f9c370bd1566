//! Methods that work on the input's table. Their pictures show its values.

use std::collections::HashMap;
use std::rc::Rc;

use spirale::{Cell, Spiral};
use spirale_problems::computed::{Storm, rings_of};
use spirale_text::lang::{Phrase, Text};
use spirale_text::{phrase, say};

use super::telling::{Example, heading, listed, named, on_ring, start};
use crate::cue;
use crate::explain::{Highlight, Labels, Lesson};

const MOST_RINGS: usize = 2;
const MOST_GUSTS: usize = 5;

fn showing(values: &HashMap<Cell, i128>) -> Highlight {
    let values = values.clone();
    let labels: Labels = Rc::new(move |cell| values.get(&cell).map(i128::to_string));
    Highlight { labels: Some(labels), ..Highlight::default() }
}

fn table(example: Example) -> HashMap<Cell, i128> {
    rings_of(example.part.numbered.spiral, &example.query.values).flatten().collect()
}

fn inner_rings() -> Phrase {
    phrase!("The rings inside follow the same rule.", "안쪽 테두리도 같은 규칙을 따릅니다.")
}

pub fn read(example: Example) -> Option<Lesson> {
    let (numbered, values) = (example.part.numbered, table(example));
    let (spiral, area, plain) = (numbered.spiral, numbered.spiral.bounds()?, showing(&values));
    let title = phrase!("In which order do we read the matrix?", "행렬을 어떤 순서로 읽을까요?");
    let mut lesson = start(numbered, title, area, plain.clone())?;
    let Cell { row: bottom, col: right } = area.bottom_right();
    let words = phrase!(
        "All is unread: rows 0 to {bottom}, and columns 0 to {right}.",
        "아직 읽지 않은 부분은 0행부터 {bottom}행, 0열부터 {right}열까지입니다."
    );
    lesson.tell(
        words,
        &[],
        plain.clone(),
        cue!("edges", top = 0, bottom = bottom, left = 0, right = right),
    );
    for (k, run) in
        (0..MOST_RINGS as i64).flat_map(|k| spiral.runs(k as u64).map(move |run| (k, run)))
    {
        let (line, cue) = match run.step() {
            (0, 1) => (Text("top row", "맨 위 행"), cue!("top", top = k + 1)),
            (1, 0) => (Text("right column", "맨 오른쪽 열"), cue!("right", right = right - k - 1)),
            (0, _) => (Text("bottom row", "맨 아래 행"), cue!("bottom", bottom = bottom - k - 1)),
            _ => (Text("left column", "맨 왼쪽 열"), cue!("left", left = k + 1)),
        };
        let (read, (edge, moved)) =
            (listed(spiral.walk(run.indices()).map(|cell| values[&cell])), &cue.values[0]);
        let words = Phrase::new(|lang| {
            let line = line.get(lang);
            say!(
                lang,
                "Read what is left of the {line}: {read}. Now {edge} is {moved}.",
                "{line}의 남은 값을 읽습니다: {read}. 이제 {edge}의 값은 {moved}입니다."
            )
        });
        lesson.tell(words, &[], Highlight { stretch: run.indices(), ..plain.clone() }, cue);
    }
    if spiral.ring_indices(MOST_RINGS as u64).is_some() {
        lesson.tell(inner_rings(), &[], plain.clone(), cue!("edges"));
    }
    let words =
        phrase!("Two edges have crossed, so all is read.", "경계가 서로 엇갈렸으니 다 읽었습니다.");
    lesson.tell(words, &[], plain, cue!("stop"));
    Some(lesson)
}

pub fn rotate(example: Example) -> Option<Lesson> {
    let (numbered, times, mut values) =
        (example.part.numbered, example.part.rotation()?, table(example));
    let title = phrase!(
        "Where do the values stand after {times} turns?",
        "{times}번 돌리면 값이 어디에 놓일까요?"
    );
    let mut lesson = start(numbered, title, numbered.spiral.bounds()?, showing(&values))?;
    let rings = Vec::from_iter(
        rings_of(numbered.spiral, &example.query.values).filter(|ring| ring.len() > 1),
    );
    for (k, ring) in rings.iter().enumerate() {
        let (length, on) = (ring.len(), |values: &_| Highlight {
            labels: showing(values).labels,
            ..on_ring(k as u64)
        });
        let shift = times.rem_euclid(length as i128) as usize;
        let moved = |nth: usize| ring[(nth + shift) % length].1;
        let before = (k < MOST_RINGS).then(|| on(&values));
        values.extend((0..length).map(|nth| (ring[nth].0, moved(nth))));
        let Some(before) = before else { continue };
        let (list, first) = (listed(ring.iter().map(|one| one.1)), moved(0));
        let words = phrase!(
            "Ring {k}, clockwise from its top left, is {list}.",
            "{k}번 테두리를 왼쪽 위에서부터 시계 방향으로 읽습니다: {list}."
        );
        lesson.tell(words, &[], before.clone(), cue!("take", k = k));
        let words = phrase!(
            "It has {length} cells, and {times} mod {length} is {shift}. So the list will start \
             from {first}.",
            "{length}칸이고 {times} mod {length} = {shift}이므로, 리스트를 {first}부터 읽게 됩니다."
        );
        let highlight = Highlight { target: Some(ring[shift].0), ..before };
        lesson.tell(words, &[], highlight, cue!("shift", k = k, length = length, shift = shift));
        let list = listed((0..length).map(moved));
        let words = phrase!("Put it back as {list}.", "이 순서로 다시 넣습니다: {list}.");
        lesson.tell(
            words,
            &[],
            Highlight { target: Some(ring[0].0), ..on(&values) },
            cue!("put", k = k, shift = shift),
        );
    }
    if rings.len() > MOST_RINGS || rings.is_empty() {
        lesson.tell(inner_rings(), &[], showing(&values), cue!("rings"));
    }
    Some(lesson)
}

pub fn tornado(example: Example) -> Option<Lesson> {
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
