//! The tutor's `Host` over the page's runtimes. `web/src/judge/protocol.ts` has the other side.

use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use spirale_judge::Host;
use spirale_judge::host::{Build, Ending, Job, Project, Run, Setting, Unset};
use spirale_problems::Language;
use spirale_text::error::{Error, Result};
use spirale_text::named::Named;
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

use super::doubt::{Doubt, DoubtError};

#[wasm_bindgen]
extern "C" {
    pub type Page;
    type Ran;

    #[wasm_bindgen(method, catch, js_name = build)]
    async fn build_project(this: &Page, project: String) -> std::result::Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = run)]
    async fn run_job(this: &Page, job: String) -> std::result::Result<JsValue, JsValue>;
    /// In milliseconds.
    #[wasm_bindgen(method, js_name = clock)]
    fn now(this: &Page) -> f64;
    /// Shows a report. It returns once the learner has asked for more (true), or moved on.
    #[wasm_bindgen(method)]
    pub async fn show(this: &Page, panel: String) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn facts(this: &Ran) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn output(this: &Ran) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn chatter(this: &Ran) -> Vec<u8>;
}

pub struct Program {
    id: u32,
    project: Project,
}

#[derive(Deserialize)]
#[serde(tag = "result", rename_all = "lowercase")]
enum Built {
    Ready { id: u32 },
    Refused { errors: String },
    Unsure { doubt: Doubt, detail: String },
}

#[derive(Deserialize)]
struct Facts {
    ending: Ended,
    errors: String,
    milliseconds: f64,
    memory: f64,
}

#[derive(Deserialize)]
#[serde(tag = "by", rename_all = "lowercase")]
enum Ended {
    Exit { status: i64 },
    Fault { what: String },
    Time,
    Memory,
    Output,
    Unsure { doubt: Doubt, detail: String },
}

fn failed(thrown: JsValue) -> Error {
    DoubtError::HostFailed { why: thrown.as_string().unwrap_or_default() }.into()
}

fn parsed<T: DeserializeOwned>(json: JsValue) -> Result<T> {
    serde_json::from_str(&json.as_string().unwrap_or_default())
        .map_err(|error| DoubtError::HostFailed { why: error.to_string() }.into())
}

impl Page {
    async fn built(&self, project: &Project, unset: Option<Unset>) -> Result<Build<Program>> {
        let files =
            Value::from_iter(project.files.iter().map(|file| json!([file.name, file.text])));
        let request = json!({
            "language": project.language.name(),
            "files": files,
            "entry": project.entry,
            "arguments": project.arguments,
            "standards": project.standards,
            "defines": project.defines,
            "isHarnessed": project.is_harnessed,
            "isDraft": project.is_draft,
            "unset": unset.map(|unset| if unset == Unset::Junk { "pattern" } else { "zero" }),
        });
        match parsed(self.build_project(request.to_string()).await.map_err(failed)?)? {
            Built::Ready { id } => Ok(Build::Ready(Program { id, project: project.clone() })),
            Built::Refused { errors } => {
                Ok(Build::Refused(Run { errors, ..Run::ended(Ending::Exited(1)) }))
            }
            Built::Unsure { doubt, detail } => Err(doubt.error(&detail)),
        }
    }
}

impl Host for Page {
    type Program = Program;

    fn clock(&self) -> Duration {
        Duration::from_secs_f64(self.now().max(0.0) / 1000.0)
    }

    fn contains_writes(&self, _: Language) -> bool {
        true
    }

    async fn build(&self, project: &Project) -> Result<Build<Program>> {
        self.built(project, None).await
    }

    async fn sanitized(&self, program: &Program, unset: Unset) -> Result<Option<Program>> {
        let build = self.built(&program.project, Some(unset)).await?;
        Ok(if let Build::Ready(program) = build { Some(program) } else { None })
    }

    async fn run(&self, program: &Program, Job { input, limits, setting }: &Job) -> Result<Run> {
        let mut job = json!({
            "id": program.id,
            "input": input,
            "milliseconds": limits.time.as_secs_f64() * 1000.0,
            "memory": limits.memory,
            "output": limits.output,
        });
        match setting {
            Setting::Usual | Setting::Alone | Setting::Warm => {}
            Setting::NoInput => job["input"] = json!(""),
            Setting::InputInFile(name) => {
                (job["input"], job["file"]) = (json!(""), json!([name, input]))
            }
            Setting::WatchedForPlane { side } => job["planeSide"] = json!(*side as f64),
        }
        let ran: Ran = self.run_job(job.to_string()).await.map_err(failed)?.unchecked_into();
        let Facts { ending, errors, milliseconds, memory } = parsed(ran.facts())?;
        let mut time = Duration::from_secs_f64(milliseconds.max(0.0) / 1000.0);
        let ending = match ending {
            Ended::Exit { status } => Ending::Exited(status),
            Ended::Fault { what } => Ending::Killed(what),
            Ended::Time => {
                // A browser's clock is coarse, and a shorter time would pass for a busy machine.
                time = time.max(limits.time);
                Ending::OutOfTime
            }
            Ended::Memory => Ending::OutOfMemory,
            Ended::Output => Ending::OutOfOutput,
            Ended::Unsure { doubt, detail } => return Err(doubt.error(&detail)),
        };
        let (output, chatter) = (ran.output(), ran.chatter());
        Ok(Run { output, chatter, errors, time, memory: memory as u64, ..Run::ended(ending) })
    }
}
