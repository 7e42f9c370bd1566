use clap::Args;
use clap_complete::Shell;

use crate::error::Result;
use crate::output::FileOption;

pub const EXAMPLE: &str = "\
$ spirale completions zsh
#compdef spirale
…";

#[derive(Args)]
pub struct Completions {
    /// The shell that will load the script
    shell: Shell,
    #[command(flatten)]
    file: FileOption,
}

impl Completions {
    pub fn run(&self, mut command: clap::Command) -> Result {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "spirale", &mut script);
        self.file.open()?.finish_with(script)
    }
}
