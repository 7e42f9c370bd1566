//! The Landlock ruleset of a policy. An older kernel takes the part of it that it knows.

use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::host::sandbox::policy::{Policy, Purpose};

const VERSION: ABI = ABI::V6;
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

pub fn ruleset(policy: &Policy) -> Result<RulesetCreated, RulesetError> {
    let (all, read) = (AccessFs::from_all(VERSION), AccessFs::from_read(VERSION));
    let mut write = all & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    if policy.purpose == Purpose::Run {
        // We read the streams in its folder with the user's rights, so none may lead elsewhere.
        write &= !(AccessFs::MakeSym | AccessFs::MakeFifo | AccessFs::MakeSock);
    }
    Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(&policy.readable, read))?
        .add_rules(path_beneath_rules(DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?
        .add_rules(path_beneath_rules(&policy.writable, write))
}

/// From Linux 6.12, Landlock keeps signals among a program's own processes.
pub fn can_scope_signals() -> bool {
    static IS_SO: LazyLock<bool> = LazyLock::new(|| {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.scope(Scope::Signal).is_ok()
    });
    *IS_SO
}
