use spirale_tutor::lang::Text;

use super::{Argument, Cases, Family, Form, Judge, Limit, Problem, programmers_181832};

const N: Limit = Limit::new("n", 1, 20).unconfirmed();

pub const PROBLEM: Problem = Problem {
    id: "leetcode-59",
    judge: Judge::LEETCODE,
    title: "Spiral Matrix II",
    hint: Text(
        "Keep the top, bottom, left and right edges of what is still empty, and move one of \
         them in after each run.",
        "아직 비어 있는 부분의 위, 아래, 왼쪽, 오른쪽 경계를 기억하고, 한 변을 채울 때마다 그 \
         경계를 한 칸 좁히세요.",
    ),
    lesson: "grid 4",
    limits: &[N],
    form: Form::Function { name: "generateMatrix", arguments: &[("n", Argument::Integer)] },
    read: |input| Ok(vec![input.size(N)?]),
    cases,
    ..programmers_181832::PROBLEM
};

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[4], [2]]);
    cases.every(N);
}
