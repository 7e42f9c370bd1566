//! For an answer of a few numbers: runs on neighbouring inputs, and what their errors share.

use spirale::Cell;
use spirale_judge::trial::Trial;
use spirale_problems::content::Content;
use spirale_problems::{Body, Problem, Varied};
use spirale_text::lang::Phrase;
use spirale_text::{phrase, quoted, say};

use super::finding::told;
use super::grid::spelled;
use super::sides::{Sample, by_side, off_by};
use super::walk::{Stop, Walk, position_stop};

/// How far from its right cell a printed position is looked for.
const REACH: i64 = 4;
const MOST_NAMED: usize = 5;

/// One part of the answer, on each probe.
pub struct Probes<'a> {
    pub problem: &'a Problem,
    pub varied: Varied,
    pub trials: &'a [Trial],
    pub part: usize,
}

impl Probes<'_> {
    fn contents<'t>(&self, trial: &'t Trial) -> Option<(&'t Content, &'t Content)> {
        let parsed = trial.parsed(self.problem);
        Some((parsed.right.get(self.part)?, parsed.printed.parts.get(self.part)?))
    }

    fn is_right(&self, trial: &Trial) -> bool {
        self.contents(trial).is_some_and(|(right, printed)| right == printed)
    }

    pub fn pattern(&self) -> Option<Phrase> {
        let count = self.trials.len();
        if count > 1 && self.trials.iter().all(|trial| self.is_right(trial)) {
            return Some(phrase!(
                "That line of the output is right on the {count} small inputs that were tried.",
                "작은 입력 {count}개로 시험해 보면 출력의 이 줄은 항상 맞습니다."
            ));
        }
        match self.varied {
            Varied::Number => self.along_path(),
            Varied::Cell => self.by_side(),
            Varied::Sides(sides) => self.by_shape(sides),
        }
    }

    /// The positions that the program gives for the first number, the second, and so on.
    pub fn walk(&self) -> Option<Walk> {
        let (mut right, mut printed, mut numbered) = (Vec::new(), Vec::new(), None);
        for trial in self.trials.iter().filter(|_| self.varied == Varied::Number) {
            let answer = self.problem.answer(&trial.case).ok()?;
            let (part, (due, found)) = (answer.parts.get(self.part)?, self.contents(trial)?);
            let Body::Line { cell: Some(cell), .. } = part.body else { return None };
            let is_position = matches!(due, Content::Position(_));
            let [first, last] = [-REACH, REACH].map(|by| Cell::new(cell.row + by, cell.col + by));
            let stop = |content: &Content| match content.rows() {
                [position] if is_position => position_stop(part, position, first, last),
                [line] => {
                    Stop { cell: None, text: Vec::from_iter(line.iter().map(spelled)).join(" ") }
                }
                _ => Stop { cell: None, text: "?".into() },
            };
            right.push(stop(due));
            printed.push(stop(found));
            numbered = Some(part.numbered);
        }
        Some(Walk { numbered: numbered?, right, printed })
    }

    fn along_path(&self) -> Option<Phrase> {
        let walk = self.walk()?;
        let number = |nth: usize| walk.numbered.numbering.number(nth as u128);
        let (nth, count) = (walk.right_steps(), self.trials.len());
        let (first, last) = (number(0), number(count - 1));
        let input = self.problem.input_text(&self.trials.get(nth)?.case);
        let input = quoted(&input.trim_end().replace('\n', " "));
        let wrong = Vec::from_iter((0..count).filter(|&at| !self.is_right(&self.trials[at])));
        if wrong.len() <= MOST_NAMED {
            let wrong = Vec::from_iter(wrong.iter().map(|&at| number(at).to_string())).join(", ");
            return Some(phrase!(
                "Of the numbers {first} to {last}, as in the input {input}, it is wrong only on \
                 {wrong}.",
                "{input} 같은 입력으로 {first}부터 {last}까지 넣어 보면 {wrong}에서만 틀립니다."
            ));
        }
        if let Some(shift) = self.common_excess(self.trials.iter()) {
            return Some(Phrase::new(|lang| {
                let shift = shift.get(lang);
                say!(
                    lang,
                    "For every number from {first} to {last}, {shift}.",
                    "{first}부터 {last}까지 어느 수를 찾아도 {shift}."
                )
            }));
        }
        let (sought, due, found) = (number(nth), &walk.right[nth].text, &walk.printed[nth].text);
        let so_far = nth.checked_sub(1).map(number).map(|last| {
            phrase!(
                "Asked for each number in turn, it is right up to {last}.",
                "수를 차례로 찾게 해 보면 {last}까지는 맞습니다."
            )
        });
        let what = match self.contents(&self.trials[nth])?.1 {
            Content::Position(_) => phrase!(
                "On the input {input}, {sought} is at {due}, and it answers {found}.",
                "입력이 {input}일 때 {sought}의 위치는 {due}인데 {found}[으로] 답합니다."
            ),
            Content::Line(_) => phrase!(
                "On the input {input}, the answer is {due}, and it gives {found}.",
                "입력이 {input}일 때 정답은 {due}인데 {found}[으로] 답합니다."
            ),
            _ => return None,
        };
        Some(told([so_far, Some(what), walk.misstep(nth)]))
    }

    fn by_side(&self) -> Option<Phrase> {
        let (mut samples, mut numbered) = (Vec::new(), None);
        for trial in self.trials {
            let answer = self.problem.answer(&trial.case).ok()?;
            let (part, (right, printed)) = (answer.parts.get(self.part)?, self.contents(trial)?);
            let Body::Line { cell: Some(cell), .. } = part.body else { return None };
            samples.push(Sample::new(cell, right.values().next()?, printed.values().next()?));
            numbered = Some(part.numbered);
        }
        let lead = phrase!(
            "The cells near the centre were tried.",
            "중심 근처의 칸들로 시험해 보았습니다."
        );
        Some(told([Some(lead), Some(by_side(numbered?, &samples)?)]))
    }

    /// By which side of the grid is the longer, and by the shorter one's parity if that matters.
    fn by_shape(&self, sides: [usize; 2]) -> Option<Phrase> {
        let [rows, cols] = sides.map(|side| &self.problem.input.variables[side].name);
        let size = |trial: &Trial| sides.map(|side| trial.case.queries[0].numbers[side]);
        let mut sentences = vec![phrase!("Small grids were tried.", "작은 격자들로 시험했습니다.")];
        for (order, sign) in [(-1, "<"), (0, "="), (1, ">")] {
            let group =
                self.trials.iter().filter(|one| (size(one)[0] - size(one)[1]).signum() == order);
            let (when, shorter) =
                (format!("{rows} {sign} {cols}"), if order > 0 { cols } else { rows });
            let of_parity = |rest: i128| {
                let part =
                    group.clone().filter(move |one| size(one)[0].min(size(one)[1]) % 2 == rest);
                self.common_excess(part)
                    .unwrap_or_else(|| phrase!("the error varies", "입력마다 오차가 다릅니다"))
            };
            let (even, odd) = (of_parity(0), of_parity(1));
            sentences.push(Phrase::new(|lang| match (even.get(lang), odd.get(lang)) {
                (even, odd) if even == odd => {
                    say!(lang, "With {when}, {odd}.", "{when}일 때는 {odd}.")
                }
                (even, odd) => say!(
                    lang,
                    "With {when}, {even} if {shorter} is even, and {odd} if it is odd.",
                    "{when}일 때 {shorter} 값이 짝수이면 {even}. 홀수이면 {odd}."
                ),
            }));
        }
        Some(Phrase::joined(&sentences, " "))
    }

    /// A clause, if every one of `trials` is off by the same amounts.
    fn common_excess<'t>(&self, trials: impl Iterator<Item = &'t Trial>) -> Option<Phrase> {
        let mut all = trials.map(|trial| self.contents(trial).and_then(|(a, b)| excesses(a, b)));
        let first = all.next()??;
        all.all(|other| other.as_ref() == Some(&first)).then(|| excess_clause(&first))?
    }
}

/// By how much each printed number passes the right one.
pub fn excesses(right: &Content, printed: &Content) -> Option<Vec<i128>> {
    let pairs = right.values().zip(printed.values());
    let all = pairs.map(|(right, printed)| printed.number()?.checked_sub(right.number()?));
    all.collect::<Option<Vec<_>>>().filter(|all| all.len() == right.values().count())
}

pub fn excess_clause(excesses: &[i128]) -> Option<Phrase> {
    let (subjects, excess): (Phrase, i128) = match *excesses {
        [0] | [0, 0] => return Some(phrase!("it is right", "맞습니다")),
        [only] => (phrase!("the number", "값이"), only),
        [first, 0] => (phrase!("the first number", "첫 번째 수가"), first),
        [0, second] => (phrase!("the second number", "두 번째 수가"), second),
        [first, second] if first == second => (phrase!("each number", "두 수 모두"), first),
        _ => return None,
    };
    Some(Phrase::joined(&[subjects, off_by(excess)], " "))
}
