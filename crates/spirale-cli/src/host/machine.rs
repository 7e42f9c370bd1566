//! Builds and runs programs here.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError, RwLock};
use std::time::{Duration, Instant};

use spirale_tutor::check::Host;
use spirale_tutor::check::host::{Build, Job, Project, Run, Setting, Unset};
use spirale_tutor::error::Result;

use super::builder::Builder;
use super::program::Program;
use super::sweep::earliest;
use super::toolchains;

#[derive(Default)]
pub struct Machine {
    /// The compilers found so far, by language.
    tools: Mutex<HashMap<&'static str, PathBuf>>,
    first_read: OnceLock<Instant>,
    /// Builds and runs share it, but for those whose time must not depend on the others.
    cores: RwLock<()>,
}

impl Machine {
    pub fn find_tool(&self, language: &'static str) -> Result<PathBuf> {
        let mut tools = self.tools.lock().unwrap_or_else(PoisonError::into_inner);
        if !tools.contains_key(language) {
            tools.insert(language, toolchains::of(language)?.find_tool()?);
        }
        Ok(tools[language].clone())
    }

    /// Nothing else is built or run meanwhile. `work` gets a machine that is all its own.
    pub fn alone<T>(&self, work: impl FnOnce(&Self) -> T) -> T {
        let tools = self.tools.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let _all_cores = self.cores.write().unwrap_or_else(PoisonError::into_inner);
        work(&Self { tools: Mutex::new(tools), ..Self::default() })
    }

    fn beside_others<T>(&self, work: impl FnOnce() -> T) -> T {
        let _a_core = self.cores.read().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    fn builder<'a>(&self, project: &'a Project) -> Result<Builder<'a>> {
        let (toolchain, tool) =
            (toolchains::of(project.language)?, self.find_tool(project.language)?);
        Ok(Builder { project, toolchain, tool })
    }
}

impl Host for Machine {
    type Program = Program;

    async fn has(&self, language: &'static str) -> bool {
        self.find_tool(language).is_ok()
    }

    fn clock(&self) -> Duration {
        self.first_read.get_or_init(Instant::now).elapsed()
    }

    fn can_fork(&self) -> bool {
        cfg!(unix)
    }

    async fn build(&self, project: &Project) -> Result<Build<Program>> {
        self.beside_others(|| self.builder(project)?.build())
    }

    async fn sanitized(&self, program: &Program, unset: Unset) -> Result<Option<Program>> {
        match (&program.built, unset) {
            (None, _) => Ok(None),
            (Some(built), Unset::Junk) => Ok(built.with_junk.clone()),
            (Some(built), Unset::Zeros) => self.beside_others(|| {
                self.builder(&built.project)?.sanitized(built.standard, unset, &|| false)
            }),
        }
    }

    async fn run(&self, program: &Program, job: &Job) -> Result<Run> {
        match job.setting {
            Setting::Alone => self.alone(|_| program.run(job, &|| false)),
            _ => self.beside_others(|| program.run(job, &|| false)),
        }
    }

    async fn run_until<T: Send>(
        &self,
        program: &Program,
        jobs: &[Job],
        pick: &(impl Fn(usize, Run) -> Option<T> + Sync),
    ) -> Result<Option<(usize, T)>> {
        earliest(jobs.len(), |place, is_too_late| {
            let run = self.beside_others(|| program.run(&jobs[place], is_too_late))?;
            Ok(if is_too_late() { None } else { pick(place, run) })
        })
    }
}
