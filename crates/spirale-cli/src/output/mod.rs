//! Where results go, and in which format.

mod destination;
#[cfg(target_os = "linux")]
mod pipe;
mod progress;
mod records;
mod sheet;
mod tinted;

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use crate::error::{Result, grouped, quoted_path, refuse};
pub use destination::Destination;
pub use progress::Progress;
pub use records::Records;
pub use sheet::write_sheet;
pub use tinted::write_tinted;

/// Output is gathered into writes of about this many bytes.
pub const PIECE: usize = 64 << 10;
const MOST_CELLS: u128 = 10_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Plain,
    Csv,
    Tsv,
    Json,
}

impl Format {
    pub fn separator(self) -> u8 {
        match self {
            Self::Text | Self::Plain => b' ',
            Self::Csv | Self::Json => b',',
            Self::Tsv => b'\t',
        }
    }
}

impl From<Format> for spirale::text::Format {
    fn from(format: Format) -> Self {
        [Self::Text, Self::Plain, Self::Csv, Self::Tsv, Self::Json][format as usize]
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct FileOption {
    /// Write to FILE, which is replaced only when the new one is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl FileOption {
    pub fn open(&self) -> Result<Destination> {
        Destination::open(self.output.as_deref())
    }

    /// With the format that is `given`, or else the one that the file's extension names.
    pub fn open_as<F: ValueEnum>(&self, given: Option<F>, default: F) -> Result<(Destination, F)> {
        if given.is_none() {
            self.refuse_pictures()?;
        }
        let named = || F::from_str(&extension(self.output.as_deref()?), true).ok();
        Ok((self.open()?, given.or_else(named).unwrap_or(default)))
    }

    /// Refuses to put text in a file that is named like a picture.
    fn refuse_pictures(&self) -> Result {
        if let Some(path) = &self.output
            && ["svg", "png", "gif"].contains(&extension(path).as_str())
        {
            refuse!("{} names a picture, and this command writes text", quoted_path(path);
                "use spirale draw for a picture, or give --format to write text there anyway");
        }
        Ok(())
    }
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// How to lay the result out [default: from FILE's extension, or text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    file: FileOption,
}

impl OutputOptions {
    /// For files that the command reads and the user cannot have meant to lose.
    pub fn refuse_to_replace(&self, inputs: &[PathBuf]) -> Result {
        let real = |path: &PathBuf| path.canonicalize().ok();
        let target = self.file.output.as_ref().and_then(real);
        if let Some(input) = inputs.iter().find(|input| target.is_some() && real(input) == target) {
            refuse!("-o would replace {}, which is being read", quoted_path(input); "give the output another name");
        }
        Ok(())
    }

    pub fn open(&self) -> Result<(Destination, Format)> {
        self.file.open_as(self.format, Format::Text)
    }
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Output")]
pub struct Force {
    /// Allow more than 10^10 cells
    #[arg(long)]
    force: bool,
}

impl Force {
    pub fn allow(self, cells: u128) -> Result {
        if cells > MOST_CELLS && !self.force {
            refuse!("the output would have {} cells, and the limit is {}", grouped(cells), grouped(MOST_CELLS);
                "ask for less, or add --force");
        }
        Ok(())
    }
}
