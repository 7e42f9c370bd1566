//! A report for the web page, which lays its parts out and shows each on request.

use anstyle::Style;
use serde_json::{Value, json};
use spirale_judge::trial::Trial;

use crate::difference::difference;
use crate::summary::Report;

impl Report<'_> {
    pub fn panel(&self) -> Value {
        let (problem, diagnosis, lang) = (self.judge.problem, &self.diagnosis, self.lang);
        let shown = |trial: &Trial| {
            let differs = trial.run.succeeded() && !trial.passed();
            json!({
                "input": problem.input_text(&trial.case),
                "difference": differs.then(|| difference(problem, trial, lang, Style::new())),
            })
        };
        json!({
            "report": self.json(),
            "name": self.outcome.verdict.name().get(lang),
            "headline": (!self.outcome.was_output_right).then(|| self.headline()),
            "failure": self.outcome.failure.as_ref().map(shown),
            "second": diagnosis.second.as_ref().map(shown),
            "findings": Vec::from_iter(diagnosis.findings.iter().map(|part| part.get(lang))),
            "replay": diagnosis.replay.as_ref().map(|_| self.html()),
        })
    }
}
