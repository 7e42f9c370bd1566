//! Builds and runs programs here.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use spirale_tutor::check::Host;
use spirale_tutor::check::host::{Build, Job, Limits, MEGABYTE, Project, Run, SourceFile, Unset};
use spirale_tutor::error::{Action, Error, Result};
use spirale_tutor::lang::Text;
use spirale_tutor::text::quoted_path;

use super::process::Launch;
use super::program::{Built, Program};
use super::scratch::Scratch;
use super::sweep::earliest;
use super::toolchains::{self, Plan, Site, ToolError};

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 2048 * MEGABYTE, output: 64 * MEGABYTE };

#[derive(Default)]
pub struct Machine {
    /// The compilers found so far, by language.
    tools: Mutex<HashMap<&'static str, PathBuf>>,
}

impl Machine {
    pub fn find_tool(&self, language: &'static str) -> Result<PathBuf> {
        let mut tools = self.tools.lock().unwrap_or_else(PoisonError::into_inner);
        if !tools.contains_key(language) {
            tools.insert(language, toolchains::of(language)?.find_tool()?);
        }
        Ok(tools[language].clone())
    }

    /// Writes the project's files into a new folder.
    fn lay_out(&self, project: &Project) -> Result<(Scratch, Plan)> {
        let (folder, tool) = (Scratch::new()?, self.find_tool(project.language)?);
        project.files.iter().try_for_each(|file| folder.write(&file.name, &file.text))?;
        let plan = (toolchains::of(project.language)?.plan)(&Site {
            project,
            tool: &tool,
            folder: folder.path(),
        });
        Ok((folder, plan))
    }

    /// `None` if this compiler has no sanitizers.
    fn build_sanitized(
        &self,
        project: &Project,
        unset: Unset,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Program>> {
        let Some(sanitize) = toolchains::of(project.language)?.sanitize else { return Ok(None) };
        let (folder, plan) = self.lay_out(project)?;
        let sanitized = sanitize(plan, unset);
        let mut run = compile(&sanitized.filling_build, &folder, is_cancelled)?;
        if run.errors.contains(sanitized.filling_flag) {
            run = compile(&sanitized.build, &folder, is_cancelled)?;
        }
        let built = Built { project: project.clone(), _folder: folder, with_junk: None };
        Ok(run.succeeded().then(|| Program { launch: sanitized.run, built: Some(Arc::new(built)) }))
    }

    /// After a failed build that names no line: makes sure that the source is to blame.
    fn require_working_tool(&self, failed: &Project) -> Result {
        let toolchain = toolchains::of(failed.language)?;
        let files = vec![SourceFile::new(&failed.files[0].name, toolchain.least_program)];
        let (folder, plan) = self.lay_out(&Project { files, ..failed.clone() })?;
        let run = compile(&plan.build, &folder, &|| false)?;
        if run.succeeded() {
            return Ok(());
        }
        let said =
            run.errors.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default().into();
        let tool = quoted_path(&self.find_tool(failed.language)?);
        Err(ToolError::Broken { tool, said, install: toolchain.install }.into())
    }
}

impl Host for Machine {
    type Program = Program;

    async fn build(&self, project: &Project) -> Result<Build<Program>> {
        let (folder, plan) = self.lay_out(project)?;
        let is_hopeless = AtomicBool::new(false);
        let (run, with_junk) = thread::scope(|scope| {
            let with_junk = scope.spawn(|| {
                self.build_sanitized(project, Unset::Junk, &|| is_hopeless.load(Relaxed))
            });
            let run = compile(&plan.build, &folder, &|| false);
            is_hopeless.store(!run.as_ref().is_ok_and(Run::succeeded), Relaxed);
            (run, with_junk.join().unwrap_or(Ok(None)))
        });
        let run = run?;
        if !run.succeeded() {
            if !run.errors.contains(&project.files[0].name) {
                self.require_working_tool(project)?;
            }
            return folder.require_room().map(|()| Build::Refused(run));
        }
        let built = Built { project: project.clone(), _folder: folder, with_junk: with_junk? };
        Ok(Build::Ready(Program { launch: plan.run, built: Some(Arc::new(built)) }))
    }

    async fn sanitized(&self, program: &Program, unset: Unset) -> Result<Option<Program>> {
        match (&program.built, unset) {
            (None, _) => Ok(None),
            (Some(built), Unset::Junk) => Ok(built.with_junk.clone()),
            (Some(built), Unset::Zeros) => self.build_sanitized(&built.project, unset, &|| false),
        }
    }

    async fn run(&self, program: &Program, job: &Job) -> Result<Run> {
        program.run(job, &|| false)
    }

    async fn run_until<T: Send>(
        &self,
        program: &Program,
        jobs: &[Job],
        pick: &(impl Fn(usize, Run) -> Option<T> + Sync),
    ) -> Result<Option<(usize, T)>> {
        earliest(jobs.len(), |place, is_too_late| {
            let run = program.run(&jobs[place], is_too_late)?;
            Ok(if is_too_late() { None } else { pick(place, run) })
        })
    }
}

fn compile(launch: &Launch, folder: &Scratch, is_cancelled: &dyn Fn() -> bool) -> Result<Run> {
    let run = launch.run(folder.path(), "", BUILD_LIMITS, is_cancelled);
    run.map_err(|error| Error::io(Action::Run, Text("the compiler", "컴파일러"), error))
}
