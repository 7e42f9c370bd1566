use clap::Args;
use clap_complete::Shell;
use spirale_text::error::Result;

use crate::locale::either;
use crate::output::TextOptions;

pub const EXAMPLE: &str = "\
$ spirale completions zsh
#compdef spirale
…";

#[derive(Args)]
pub struct Completions {
    #[arg(help = either("The shell that will load the script", "스크립트를 쓸 셸"))]
    shell: Shell,
    #[command(flatten)]
    output: TextOptions,
}

impl Completions {
    pub fn run(&self, mut command: clap::Command) -> Result {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "spirale", &mut script);
        self.output.open(&[])?.finish_with(script)
    }
}
