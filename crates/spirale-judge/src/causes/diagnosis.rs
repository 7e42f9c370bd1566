//! Which causes are looked for, after each verdict.

use std::time::Duration;

use spirale_text::error::Result;

use super::cause::Cause;
use super::evidence::Evidence;
use super::{cells, ending, overflow, text, variant};
use crate::complaint::NamedSource;
use crate::host::{Ending, Host};
use crate::runner::Runner;
use crate::trial::Trial;
use crate::verdict::Verdict;

/// `usual_time` is the most that a passing case took.
pub async fn diagnose<H: Host>(
    runner: Runner<'_, H>,
    failure: &Trial,
    named_source: Option<&NamedSource<'_>>,
    usual_time: Duration,
) -> Result<Vec<Cause>> {
    let took = if failure.verdict == Verdict::TooSlow { usual_time } else { failure.run.time };
    let mut evidence = Evidence::new(runner.hurried(took), failure)?;
    let mut causes = Vec::new();
    match failure.verdict {
        Verdict::WrongFormat => causes.extend(text::padding(&mut evidence).await?),
        // Each of these causes is argued from the one right answer.
        Verdict::WrongAnswer if runner.problem.takes_any_path() => {}
        Verdict::WrongAnswer => {
            causes.extend(text::extra_output(&mut evidence).await?);
            causes.extend(variant::other_spiral(&mut evidence).await?);
            if causes.is_empty() {
                causes.extend(cells::unfilled(&mut evidence).await?);
            }
        }
        Verdict::Crash => causes.extend(ending::recursion(&evidence).await?),
        Verdict::TooMuchMemory => match ending::whole_plane(&evidence, runner).await? {
            Some(cause) => causes.push(cause),
            None => causes.extend(ending::endless_recursion(&evidence).await?),
        },
        _ if failure.run.ending == Ending::OutOfSpace => causes.push(Cause::WritesTooMuch),
        _ => {}
    }
    if causes.is_empty() {
        causes.extend(ending::blocked(&evidence).await?);
    }
    if causes.is_empty() {
        causes.extend(ending::reads_file(&evidence, named_source).await?);
    }
    if causes.is_empty() && matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash) {
        causes.extend(overflow::overflow(&evidence).await?);
    }
    Ok(causes)
}
