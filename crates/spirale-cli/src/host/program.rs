//! A program that is ready to run, and one run of it on a job.

use std::path::{Component, Path};
use std::sync::Arc;

use spirale_tutor::check::host::{Job, Limits, MEGABYTE, Project, RESULT_FILE, Run, Setting};
use spirale_tutor::error::{Action, Error, Result};
use spirale_tutor::lang::Text;

use super::process::{Launch, start_of};
use super::scratch::Scratch;

/// What a function prints is ignored, up to here.
const MOST_CHATTER: u64 = 64 * MEGABYTE;
const PLANE_WATCHER: &str = include_str!("../../assets/sitecustomize.py");

#[derive(Clone)]
pub struct Program {
    pub launch: Launch,
    /// `None` for a command.
    pub built: Option<Arc<Built>>,
}

pub struct Built {
    pub project: Project,
    pub _folder: Scratch,
    /// Built beside the plain one, since it will be asked for.
    pub with_junk: Option<Program>,
}

impl Program {
    pub fn run(&self, job: &Job, is_cancelled: &dyn Fn() -> bool) -> Result<Run> {
        let folder = Scratch::new()?;
        let (mut launch, mut input) = (self.launch.clone(), &*job.input);
        match &job.setting {
            Setting::Usual => {}
            Setting::NoInput => input = "",
            Setting::InputInFile(name) => {
                // A name that this system cannot hold is no fault of the check's.
                let _ = stays_inside(name).then(|| folder.write(name, input));
                input = "";
            }
            Setting::WatchedForPlane { side } => {
                folder.write("sitecustomize.py", PLANE_WATCHER)?;
                launch = launch.variable("PYTHONPATH", folder.path());
                launch = launch.variable("SPIRALE_PLANE_SIDE", side.to_string());
            }
        }
        let is_harnessed = self.built.as_ref().is_some_and(|built| built.project.is_harnessed);
        let output = if is_harnessed { MOST_CHATTER } else { job.limits.output };
        let mut run =
            (launch.run(folder.path(), input, Limits { output, ..job.limits }, is_cancelled))
                .map_err(|error| Error::io(Action::Run, Text("the program", "프로그램"), error))?;
        if is_harnessed {
            run.output = start_of(&folder.path().join(RESULT_FILE), job.limits.output);
        }
        // A full disk cuts the output short, and that must not become a verdict.
        folder.require_room().map(|()| run)
    }
}

fn stays_inside(name: &str) -> bool {
    Path::new(name)
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}
