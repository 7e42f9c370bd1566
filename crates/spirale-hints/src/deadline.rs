//! A host that stops working at a set time, so that help never keeps a learner waiting.

use std::time::Duration;

use spirale_judge::host::{Build, Host, Job, Limits, Project, Run, Unset};
use spirale_problems::Language;
use spirale_text::error::Result;
use spirale_text::refusals;

/// The clock is read again after so many runs.
const RUNS_AT_A_TIME: usize = 24;

refusals! {
    enum DeadlineError {
        Passed =>
            cause("the time for a hint is up", "힌트를 찾을 시간이 끝났습니다"),
            fix("check again", "다시 채점하세요");
    }
}

pub struct Deadline<'a, H> {
    pub host: &'a H,
    /// On the host's clock.
    pub at: Duration,
    /// A build cannot be cut short, so none starts later than this before the deadline.
    pub build_time: Duration,
}

impl<H: Host> Deadline<'_, H> {
    fn time_left(&self, needed: Duration) -> Result<Duration> {
        let left = self.at.saturating_sub(self.host.clock());
        if left > needed { Ok(left) } else { Err(DeadlineError::Passed.into()) }
    }

    fn cut_short(&self, job: &Job) -> Result<Job> {
        let time = job.limits.time.min(self.time_left(Duration::ZERO)?);
        Ok(Job { limits: Limits { time, ..job.limits }, ..job.clone() })
    }
}

impl<H: Host> Host for Deadline<'_, H> {
    type Program = H::Program;

    async fn has(&self, language: Language) -> bool {
        self.host.has(language).await
    }

    fn clock(&self) -> Duration {
        self.host.clock()
    }

    fn can_fork(&self) -> bool {
        self.host.can_fork()
    }

    fn contains_writes(&self, language: Language) -> bool {
        self.host.contains_writes(language)
    }

    async fn build(&self, project: &Project) -> Result<Build<H::Program>> {
        self.time_left(self.build_time)?;
        self.host.build(project).await
    }

    async fn sanitized(&self, program: &H::Program, unset: Unset) -> Result<Option<H::Program>> {
        self.time_left(if unset == Unset::Zeros { self.build_time } else { Duration::ZERO })?;
        self.host.sanitized(program, unset).await
    }

    async fn run(&self, program: &H::Program, job: &Job) -> Result<Run> {
        let run = self.host.run(program, &self.cut_short(job)?).await?;
        // A run that the deadline cut short says nothing about the program.
        self.time_left(Duration::ZERO).map(|_| run)
    }

    async fn run_until<T: Send>(
        &self,
        program: &H::Program,
        jobs: &[Job],
        pick: &(impl Fn(usize, Run) -> Option<T> + Sync),
    ) -> Result<Option<(usize, T)>> {
        for (start, group) in (0..).step_by(RUNS_AT_A_TIME).zip(jobs.chunks(RUNS_AT_A_TIME)) {
            let group: Vec<Job> =
                group.iter().map(|job| self.cut_short(job)).collect::<Result<_>>()?;
            let pick_in_group = |nth: usize, run| pick(start + nth, run);
            let picked = self.host.run_until(program, &group, &pick_in_group).await?;
            self.time_left(Duration::ZERO)?;
            if let Some((nth, picked)) = picked {
                return Ok(Some((start + nth, picked)));
            }
        }
        Ok(None)
    }
}
