//! Builds one project with one compiler.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use spirale_tutor::check::host::{Build, Limits, MEGABYTE, Project, Run, SourceFile, Unset};
use spirale_tutor::error::{Action, Error, Result};
use spirale_tutor::lang::Text;

use super::process::Launch;
use super::program::{Built, Program};
use super::scratch::Scratch;
use super::toolchains::{Plan, Site, Toolchain};
use super::warm::Warm;

pub struct Builder<'a> {
    pub project: &'a Project,
    pub toolchain: &'static Toolchain,
    pub tool: PathBuf,
}

impl Builder<'_> {
    /// Under the first standard that takes the source. If none does, the first one's complaint.
    pub fn build(&self) -> Result<Build<Program>> {
        let blames_source = |run: &Run| run.errors.contains(&self.project.files[0].name);
        let mut complaint = None;
        for &standard in &self.project.standards {
            match self.build_under(Some(standard))? {
                Build::Refused(run) => complaint = complaint.or(Some(run).filter(blames_source)),
                done => return Ok(done),
            }
        }
        if let Some(run) = complaint {
            return Ok(Build::Refused(run));
        }
        // The compiler's own standard is for a compiler that knows none of the judge's.
        let build = self.build_under(None)?;
        if matches!(&build, Build::Refused(run) if !blames_source(run)) {
            self.require_working_tool()?;
        }
        Ok(build)
    }

    fn build_under(&self, standard: Option<&'static str>) -> Result<Build<Program>> {
        let (folder, plan) = self.lay_out(self.project, standard)?;
        let is_hopeless = AtomicBool::new(false);
        let (run, with_junk) = thread::scope(|scope| {
            let with_junk = scope
                .spawn(|| self.sanitized(standard, Unset::Junk, &|| is_hopeless.load(Relaxed)));
            let run = self.compile(&plan.build, &folder, &|| false);
            is_hopeless.store(!run.as_ref().is_ok_and(Run::succeeded), Relaxed);
            (run, with_junk.join().unwrap_or(Ok(None)))
        });
        let run = run?;
        if !run.succeeded() {
            folder.require_space()?;
            return Ok(match run.ended_by_itself() {
                true => Build::Refused(run),
                false => Build::Stopped(run.ending, self.limits()),
            });
        }
        let (warm, with_junk) = (plan.warm.map(Warm::new), with_junk?);
        let built = Some(Arc::new(Built { warm, with_junk, ..self.built(standard, folder) }));
        Ok(Build::Ready(Program { launch: plan.run, built }))
    }

    /// `None` if this compiler has no sanitizers.
    pub fn sanitized(
        &self,
        standard: Option<&'static str>,
        unset: Unset,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Program>> {
        let Some(sanitize) = self.toolchain.sanitize.filter(|_| !self.project.is_draft) else {
            return Ok(None);
        };
        let (folder, plan) = self.lay_out(self.project, standard)?;
        let sanitized = sanitize(plan, unset);
        let mut run = self.compile(&sanitized.filling_build, &folder, is_cancelled)?;
        if run.errors.contains(sanitized.filling_flag) {
            run = self.compile(&sanitized.build, &folder, is_cancelled)?;
        }
        let built = Some(Arc::new(self.built(standard, folder)));
        Ok(run.succeeded().then_some(Program { launch: sanitized.run, built }))
    }

    fn built(&self, standard: Option<&'static str>, _folder: Scratch) -> Built {
        Built { project: self.project.clone(), standard, warm: None, with_junk: None, _folder }
    }

    /// Writes the project's files into a new folder.
    fn lay_out(&self, project: &Project, standard: Option<&str>) -> Result<(Scratch, Plan)> {
        let folder = Scratch::new()?;
        let site = Site { project, standard, tool: &self.tool, folder: folder.path() };
        let plan = (self.toolchain.plan)(&site);
        for file in project.files.iter().chain(&plan.files) {
            folder.write(&file.name, &file.text)?;
        }
        Ok((folder, plan))
    }

    /// After a failed build that names no line: makes sure that the source is to blame.
    fn require_working_tool(&self) -> Result {
        let least = SourceFile::new(&self.project.files[0].name, self.toolchain.least_program);
        let settings = self.project.files.iter().filter(|file| file.name.ends_with(".json"));
        let files = [least].into_iter().chain(settings.cloned()).collect();
        let project = Project { files, is_harnessed: false, ..self.project.clone() };
        let (folder, plan) = self.lay_out(&project, None)?;
        let run = self.compile(&plan.build, &folder, &|| false)?;
        if run.succeeded() { Ok(()) } else { Err(self.toolchain.broken(&self.tool, &run.errors)) }
    }

    fn compile(
        &self,
        launch: &Launch,
        folder: &Scratch,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run> {
        let mut run = (launch.run(&folder.room, "", self.limits(), is_cancelled))
            .map_err(|error| Error::io(Action::Run, Text("the compiler", "컴파일러"), error))?;
        // Some compilers complain on standard output.
        run.errors += &String::from_utf8_lossy(&run.output);
        Ok(run)
    }

    fn limits(&self) -> Limits {
        Limits {
            time: Duration::from_secs(self.toolchain.build_seconds),
            memory: 2048 * MEGABYTE,
            stack: 16 * MEGABYTE,
            output: 64 * MEGABYTE,
        }
    }
}
