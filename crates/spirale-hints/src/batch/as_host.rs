//! A program in the batch runner can stand in for the real one, where many quick runs are wanted.

use spirale_judge::Host;
use spirale_judge::host::{Build, Ending, Job, Project, Run};
use spirale_text::error::Result;

use super::protocol::{Reply, Request, Status};
use super::session::BatchRunner;

/// Enough for any case but the largest. A run that needs more is left to the real program.
const FUEL: u64 = 400_000;

impl<H: Host> Host for BatchRunner<'_, H> {
    type Program = ();

    async fn build(&self, _: &Project) -> Result<Build<()>> {
        Ok(Build::Ready(()))
    }

    async fn run(&self, _: &(), job: &Job) -> Result<Run> {
        let run = self.run_until(&(), std::slice::from_ref(job), &|_, run| Some(run)).await?;
        Ok(run.map_or(Run::ended(Ending::OutOfTime), |(_, run)| run))
    }

    async fn run_until<T: Send>(
        &self,
        _: &(),
        jobs: &[Job],
        pick: &(impl Fn(usize, Run) -> Option<T> + Sync),
    ) -> Result<Option<(usize, T)>> {
        let fuel = FUEL;
        let requests = jobs.iter().map(|job| Request {
            input: &job.input,
            fuel,
            most_notes: 0,
            switches: &[],
        });
        let mut runs =
            self.ask(&Vec::from_iter(requests)).await?.into_iter().map(as_run).enumerate();
        Ok(runs.find_map(|(place, run)| Some((place, pick(place, run)?))))
    }
}

fn as_run(reply: Reply) -> Run {
    let ending = match reply.status {
        Status::Ended => Ending::Exited(0),
        Status::Failed => Ending::Exited(1),
        Status::OutOfFuel => Ending::OutOfTime,
    };
    Run { output: reply.output, ..Run::ended(ending) }
}
