//! Proves what containment holds on this machine, by trying to get out of it.

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::OnceLock;
use std::{env, fs, io};

use super::policy::{Policy, Purpose, Targets};
use super::readable::readable_folders;
use super::system::try_to_escape;

const SECRET: &str = "not for the program";

/// What is known to be shut in. The default is nothing.
#[derive(Clone, Copy, Default)]
pub struct Containment {
    pub writes: bool,
    pub reads: bool,
    pub network: bool,
}

impl Containment {
    pub fn of_this_machine() -> Self {
        static PROVEN: OnceLock<Containment> = OnceLock::new();
        *PROVEN.get_or_init(|| probe().unwrap_or_default())
    }

    pub fn is_whole(self) -> bool {
        self.writes && self.reads && self.network
    }

    pub fn is_any(self) -> bool {
        self.writes || self.reads || self.network
    }
}

/// The only targets are a file and a loopback server that it sets up itself.
fn probe() -> io::Result<Containment> {
    let folder = tempfile::Builder::new().prefix("spirale-").tempdir_in(env::temp_dir())?;
    let root = std::path::absolute(folder.path())?;
    let (own, secret, victim) = (root.join("own"), root.join("secret"), root.join("victim"));
    fs::create_dir(&own)?;
    fs::write(&secret, SECRET)?;
    fs::write(&victim, "")?;
    let server = TcpListener::bind((Ipv4Addr::LOCALHOST, 0));
    // With no loopback, nothing answers on port 0, and only a refusal counts as shut in.
    let port = server.as_ref().map_or(Ok(0), |server| server.local_addr().map(|at| at.port()))?;

    let system = readable_folders(&[], &[]);
    let readable = system.iter().map(AsRef::<Path>::as_ref).collect();
    let policy = Policy { purpose: Purpose::Run, readable, writable: vec![&own] };
    let copy = own.join("copy");
    let targets = Targets { secret: &secret, copy: &copy, victim: &victim, port };
    let network = try_to_escape(&policy, &targets)?;
    // The copy is made even if it stays empty. Without it, no program could work in here.
    let reads = !fs::read_to_string(copy)?.contains(SECRET);
    Ok(Containment { writes: fs::read(victim)?.is_empty(), reads, network })
}
