//! What is being checked: a source file with its compiler, or a command.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::complaint::{Complaint, Listing};
use super::languages::{Allowance, Function, Job, Language, Plan};
use super::process::{Launch, Limits, MEGABYTE, Run};
use super::scratch::Scratch;
use super::source;
use crate::error::{Action, Error, Result, printable, quoted_path, refusal, refuse};
use crate::output::extension;
use crate::problems::{Form, Problem};

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 2048 * MEGABYTE, output: 64 * MEGABYTE };

pub enum Subject {
    Source(Source),
    Command { words: Vec<OsString>, launch: Launch },
}

pub struct Source {
    pub path: PathBuf,
    pub code: String,
    pub language: &'static Language,
    tool: PathBuf,
}

impl Subject {
    /// `tools` remembers the compilers found so far.
    pub fn source(
        path: &Path,
        problem: &Problem,
        tools: &mut Vec<(&str, PathBuf)>,
    ) -> Result<Self> {
        let (code, language) = (source::read(path)?, Language::of(path)?);
        if problem.is_function() && !language.takes_functions {
            refuse!("{} asks for a function, and check cannot call one in {}", problem.id, language.name;
                "write it in Python, JavaScript, C++ or Java, or give -- COMMAND: a program that\n\
                 reads one JSON argument a line and prints the result as JSON");
        }
        let known = tools.iter().find(|(name, _)| *name == language.name);
        let tool = known.map_or_else(|| language.find_tool(), |(_, tool)| Ok(tool.clone()))?;
        tools.push((language.name, tool.clone()));
        Ok(Self::Source(Source { path: path.into(), code, language, tool }))
    }

    /// The command will run in a temporary folder, so the files that it names get full paths.
    pub fn command(words: &[OsString]) -> Result<Self> {
        let program = which::which(&words[0]).and_then(|found| {
            std::path::absolute(found).map_err(|_| which::Error::CannotCanonicalize)
        });
        let program = program.map_err(|_| {
            refusal!("{} is not a command that can be run", quoted_path(words[0].as_ref());
                "install it, or give its path, such as ./a.out; a source file goes before any --")
        })?;
        let anchored = words[1..].iter().map(|word| {
            let path = Path::new(word);
            let is_path = path.is_file()
                || (path.exists() && word.to_string_lossy().contains(['.', '/', '\\']));
            std::path::absolute(path).ok().filter(|_| is_path).map_or(word.clone(), OsString::from)
        });
        let mut launch =
            Launch::new(program).with(anchored).variable("PYTHONDONTWRITEBYTECODE", "1");
        if let (None, Ok(here)) = (std::env::var_os("CLASSPATH"), std::env::current_dir()) {
            launch = launch.variable("CLASSPATH", here);
        }
        Ok(Self::Command { words: words.into(), launch })
    }

    /// As it was given.
    pub fn words(&self) -> Vec<String> {
        match self {
            Self::Source(source) => vec![source.path.to_string_lossy().into()],
            Self::Command { words, .. } => {
                words.iter().map(|word| word.to_string_lossy().into()).collect()
            }
        }
    }

    pub fn allowance(&self) -> Allowance {
        match self {
            Self::Source(source) => source.language.allowance,
            Self::Command { words, .. } => {
                Language::run_by(words[0].as_ref()).map_or(Allowance::NONE, |one| one.allowance)
            }
        }
    }
}

impl Source {
    /// Writes the files to build into `folder`.
    pub fn lay_out(&self, problem: &Problem, folder: &Scratch) -> Result<Plan> {
        let function = match problem.form {
            Form::Function { name, arguments } => Some(Function { name, arguments }),
            _ => None,
        };
        self.lay_out_code(&self.code, function, problem, folder)
    }

    fn lay_out_code(
        &self,
        code: &str,
        function: Option<Function>,
        problem: &Problem,
        folder: &Scratch,
    ) -> Result<Plan> {
        let (extension, judge) = (&extension(&self.path), &problem.judge);
        let job = Job { code, extension, judge, function, tool: &self.tool, folder: folder.path() };
        let plan = (self.language.plan)(&job);
        plan.files.iter().try_for_each(|(name, contents)| folder.write(name, contents))?;
        Ok(plan)
    }

    /// After a failed build: makes sure that the source is to blame.
    pub fn require_working_tool(&self, problem: &Problem) -> Result {
        let folder = Scratch::new()?;
        let plan = self.lay_out_code(self.language.least_program, None, problem, &folder)?;
        let run = build(&plan.build, folder.path(), &|| false)?;
        if !run.succeeded() {
            let said = Complaint::of(&run, None::<&Listing>).map(|complaint| complaint.message);
            refuse!("{} cannot build even an empty program: {}", quoted_path(&self.tool), printable(&said.unwrap_or_default());
                "{}", self.language.install);
        }
        Ok(())
    }
}

pub fn build(launch: &Launch, folder: &Path, is_cancelled: &dyn Fn() -> bool) -> Result<Run> {
    (launch.run(folder, "", BUILD_LIMITS, is_cancelled))
        .map_err(|error| Error::io(Action::Run, "the compiler", error))
}
