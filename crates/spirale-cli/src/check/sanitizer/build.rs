//! A build with the sanitizers in it.

use std::time::Duration;

use crate::check::languages::executable;
use crate::check::process::{Launch, Limits, MEGABYTE};
use crate::check::runner::Runner;
use crate::check::scratch::Scratch;
use crate::check::subject::{Source, build};
use crate::error::Result;
use crate::problems::Problem;

/// Learners rarely free memory, and a judge does not care how they do it.
const OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
                       color=never:handle_abort=1:quarantine_size_mb=16:max_malloc_fill_size=16777216";

/// What variables hold before they are set. A program that is right with zeros and wrong with
/// junk reads one too early.
#[derive(Clone, Copy)]
pub enum Unset {
    Junk,
    Zeros,
}

pub struct SanitizedBuild {
    launch: Launch,
    _folder: Scratch,
}

impl SanitizedBuild {
    /// `None` if this compiler has no sanitizers.
    pub fn new(
        source: &Source,
        problem: &Problem,
        unset: Unset,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Self>> {
        let folder = Scratch::new()?;
        let Some(compile) = source.lay_out(problem, &folder)?.sanitizable else { return Ok(None) };
        let (locals, heap) = [("pattern", 0xbe), ("zero", 0)][unset as usize];
        let compile = compile.with(["-g1", "-fsanitize=address,undefined", "-o", "main"]);
        let filling = compile.clone().with([format!("-ftrivial-auto-var-init={locals}")]);
        let mut run = build(&filling, folder.path(), is_cancelled)?;
        if run.errors.contains("trivial-auto-var-init") {
            run = build(&compile, folder.path(), is_cancelled)?;
        }
        let launch = Launch::new(executable(folder.path(), "main"))
            .variable("ASAN_OPTIONS", format!("{OPTIONS}:malloc_fill_byte={heap}"))
            .variable("UBSAN_OPTIONS", "color=never:print_stacktrace=1");
        Ok(run.succeeded().then_some(Self { launch, _folder: folder }))
    }

    /// Like `plain`, with room for the sanitizers' own cost.
    pub fn runner(&self, plain: &Runner, usual_time: Duration) -> Runner {
        let time = Duration::from_secs(1) + (20 * usual_time).min(3 * plain.limits.time);
        let limits =
            Limits { time, memory: plain.limits.memory * 2 + 256 * MEGABYTE, ..plain.limits };
        Runner { launch: self.launch.clone(), limits, ..plain.clone() }
    }
}
