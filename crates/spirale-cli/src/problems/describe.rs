//! A problem's page.

use spirale_tutor::lang::Lang;
use spirale_tutor::say;
use spirale_tutor::text::wrap;

use super::{Form, Problem, Twist};
use crate::error::{Result, grouped};

pub fn describe(problem: &Problem, lang: Lang) -> Result<String> {
    let Problem { id, title, lesson, .. } = problem;
    let indented =
        |text: &str| text.lines().map(|line| format!("    {line}\n")).collect::<String>();
    let example = problem.example();
    let input = indented(&(problem.input)(&example));
    let output = indented(&String::from_utf8_lossy(&problem.output(&example, Twist::default())?));
    let task = wrap(&(problem.task.get(lang).to_owned() + &signature(problem, lang)), "", "");
    let limits: String = rules(problem, lang).iter().map(|rule| wrap(rule, "  ", "  ")).collect();
    let hint = wrap(problem.hint.get(lang), "  ", "  ");
    Ok(say!(
        lang,
        "{id}  {title}\n\n{task}\nLimits\n{limits}\nExample\n  input\n{input}  \
         output\n{output}\nHint\n{hint}\n\
         Learn it:  spirale explain {lesson}\nCheck it:  spirale check {id} main.py\n",
        "{id}  {title}\n\n{task}\n제한\n{limits}\n예제\n  입력\n{input}  \
         출력\n{output}\n힌트\n{hint}\n\
         풀이 보기:  spirale explain {lesson}\n채점하기:   spirale check {id} main.py\n"
    ))
}

fn signature(problem: &Problem, lang: Lang) -> String {
    let Form::Function { name, arguments } = problem.form else { return String::new() };
    let arguments = arguments.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    say!(
        lang,
        " Write the function {name}({arguments}). Below, its arguments stand one a line.",
        " {name}({arguments}) 함수를 작성하세요. 아래 예제에는 인수를 한 줄에 하나씩 적었습니다."
    )
}

fn limits_sentence(problem: &Problem, lang: Lang) -> String {
    let (seconds, megabytes) = problem.seconds_and_megabytes();
    match problem.resources {
        Some(_) => say!(lang, "{seconds} s and {megabytes} MB", "{seconds}초, {megabytes} MB"),
        None => say!(
            lang,
            "{seconds} s and {megabytes} MB are our own limits; the judge's are unconfirmed",
            "{seconds}초, {megabytes} MB (채점 사이트의 제한은 확인되지 않아 spirale가 정한 값)"
        ),
    }
}

fn rules(problem: &Problem, lang: Lang) -> Vec<String> {
    let unconfirmed = say!(lang, " (unconfirmed)", " (확인되지 않음)");
    let signed = |value: i128| {
        format!("{}{}", if value < 0 { "-" } else { "" }, grouped(value.unsigned_abs()))
    };
    let mut rules: Vec<String> = (problem.limits.iter())
        .map(|limit| {
            format!(
                "{} ≤ {} ≤ {}{}",
                signed(limit.min),
                limit.name,
                signed(limit.max),
                if limit.confirmed { "" } else { &unconfirmed }
            )
        })
        .collect();
    rules.push(limits_sentence(problem, lang));
    if !problem.is_function() {
        let class = problem.judge.java_class;
        rules.push(say!(
            lang,
            "Java: class {class}{unconfirmed}, in no package",
            "Java: 패키지 없이 {class} 클래스{unconfirmed}"
        ));
    }
    if !problem.judge.forgives_trailing_space {
        rules.push(say!(
            lang,
            "Trailing spaces and a missing last newline are wrong{unconfirmed}",
            "줄 끝에 공백이 있거나 마지막 줄바꿈이 없으면 틀립니다{unconfirmed}"
        ));
    }
    if problem.judge.is_closed {
        rules.push(say!(
            lang,
            "The judge announced its closing for 2026-04-28, so check stands in for it",
            "채점 사이트가 2026-04-28 종료를 공지했으므로 check로 채점하세요"
        ));
    }
    rules
}
