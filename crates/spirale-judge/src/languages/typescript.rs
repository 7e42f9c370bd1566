//! TypeScript, whose types are checked as on a judge, but not strictly.

use super::javascript::{self, JAVASCRIPT};
use super::profile::{Prepared, Profile, Task, after};
use crate::host::SourceFile;

const DECLARATIONS: &str = include_str!("../../assets/harness/judge.d.ts");
const CONFIGURATION: &str = include_str!("../../assets/harness/tsconfig.json");

pub const TYPESCRIPT: Profile = Profile {
    runners: &["ts-node", "tsx"],
    allowance: JAVASCRIPT.allowance.unconfirmed(),
    prepare,
    gist: |errors| {
        after(errors, "): error ").map(String::from).or_else(|| javascript::gist(errors))
    },
    ..JAVASCRIPT
};

fn prepare(task: &Task) -> Prepared {
    let mut prepared = javascript::prepare(task).starting_at("main.js");
    let files = [("judge.d.ts", DECLARATIONS), ("tsconfig.json", CONFIGURATION)];
    prepared.project.files.extend(files.map(|(name, text)| SourceFile::new(name, text)));
    prepared
}
