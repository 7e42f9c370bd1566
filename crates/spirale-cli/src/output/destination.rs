//! Standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use spirale_text::error::{Action, Error, Result};
use spirale_text::quoted_path;

use super::progress::Progress;
use crate::interrupt::{Guard, guarded};

#[cfg(target_os = "linux")]
use super::pipe::{self, Pipe};

/// Output is gathered into writes of about this many bytes.
pub const PIECE: usize = 64 << 10;

/// Callers write large pieces.
pub struct Destination {
    sink: Sink,
    draft: Option<Draft>,
}

enum Sink {
    /// Knows how to send Unicode and colours to a Windows console.
    Terminal(anstream::Stdout),
    File(File),
    #[cfg(target_os = "linux")]
    Pipe(Pipe),
}

/// A file beside the target, which takes the target's name once it is whole.
struct Draft {
    path: PathBuf,
    target: PathBuf,
    _removal: Guard,
}

impl Destination {
    /// No path, or `-`, is standard output.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        match path.filter(|path| path.as_os_str() != "-") {
            Some(path) => Self::create(path)
                .map_err(|error| Error::io(Action::Write, quoted_path(path), error)),
            None if io::stdout().is_terminal() => {
                Ok(Self { sink: Sink::Terminal(anstream::stdout()), draft: None })
            }
            None => Ok(Self { sink: Sink::File(raw_stdout()?), draft: None }),
        }
    }

    fn create(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        #[cfg(unix)]
        if let Some(stream) = own_stream(path)? {
            return Ok(Self { sink: Sink::File(stream), draft: None });
        }
        if let Some(existing) = &existing {
            // Opening proves that we may write it. A device or a pipe has nothing to keep.
            let file = File::options().append(true).open(path)?;
            if !existing.is_file() || descriptor(path).is_some() {
                return Ok(Self { sink: Sink::File(file), draft: None });
            }
        }
        let target = follow_links(std::path::absolute(path)?);
        let folder = target.parent().unwrap_or(&target);
        fs::metadata(folder)?;
        let ((file, path), removal) = guarded(|| {
            let draft = tempfile::Builder::new()
                .prefix(".spirale-")
                .make_in(folder, |path| File::create_new(path))?;
            let (file, path) = draft.into_parts();
            Ok(((file, path.to_path_buf()), move || drop(path)))
        })?;
        if let Some(existing) = existing {
            #[cfg(unix)]
            keep_owner(&file, &existing);
            file.set_permissions(existing.permissions())?;
        }
        Ok(Self { sink: Sink::File(file), draft: Some(Draft { path, target, _removal: removal }) })
    }

    pub fn is_terminal(&self) -> bool {
        match &self.sink {
            Sink::Terminal(_) => true,
            Sink::File(file) => file.is_terminal(),
            #[cfg(target_os = "linux")]
            Sink::Pipe(_) => false,
        }
    }

    pub fn shows_colour(&self) -> bool {
        let Sink::Terminal(terminal) = &self.sink else { return false };
        terminal.current_choice() != anstream::ColorChoice::Never
    }

    /// Prepares for `cells` of output. The bar shows only for a file: whatever reads a pipe may
    /// be using the terminal.
    pub fn expect(&mut self, cells: u128) -> Progress {
        let (Sink::File(file), 20_000..) = (&self.sink, cells) else {
            return Progress::new(cells, false);
        };
        let is_file = file.metadata().is_ok_and(|about| about.is_file());
        #[cfg(target_os = "linux")]
        if let Some(pipe) = pipe::open(file) {
            self.sink = Sink::Pipe(pipe);
        }
        Progress::new(cells, is_file)
    }

    pub fn finish(mut self) -> Result {
        self.flush()?;
        let (Sink::File(file), Some(draft)) = (self.sink, self.draft) else { return Ok(()) };
        // Only an old file is at stake if the machine stops before the data is on the disk.
        if draft.target.exists() {
            file.sync_data()?;
        }
        drop(file);
        fs::rename(&draft.path, &draft.target)
            .map_err(|error| Error::io(Action::Write, quoted_path(&draft.target), error))
    }

    pub fn finish_with(mut self, text: impl AsRef<[u8]>) -> Result {
        self.write_all(text.as_ref())?;
        self.finish()
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Terminal(terminal) => terminal,
            Sink::File(file) => file,
            #[cfg(target_os = "linux")]
            Sink::Pipe(pipe) => pipe,
        }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

/// The path, and each that a link leads on to.
fn links(path: PathBuf) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path), next).take(40)
}

/// A link stays a link, even to a file that does not exist yet.
fn follow_links(path: PathBuf) -> PathBuf {
    links(path).last().unwrap_or_default()
}

/// The number of our own open file that a path such as `/dev/stderr` stands for.
fn descriptor(path: &Path) -> Option<u32> {
    let own_folder = Path::new("/dev/fd").canonicalize().ok()?;
    let is_own = |link: &PathBuf| {
        link.parent()
            .is_some_and(|folder| folder.canonicalize().is_ok_and(|real| real == own_folder))
    };
    links(path.into()).find(is_own)?.file_name()?.to_str()?.parse().ok()
}

/// Opened again by its name, a redirected stream would be written at a second position.
#[cfg(unix)]
fn own_stream(path: &Path) -> io::Result<Option<File>> {
    match descriptor(path) {
        Some(1) => raw_stdout().map(Some),
        Some(2) => Ok(Some(std::os::fd::AsFd::as_fd(&io::stderr()).try_clone_to_owned()?.into())),
        _ => Ok(None),
    }
}

/// Only root may give a file away, but its owner may still keep the group.
#[cfg(unix)]
fn keep_owner(draft: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(draft, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(draft, None, Some(old.gid())));
}

/// Standard output without its line buffer, which would search and split every piece.
fn raw_stdout() -> io::Result<File> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    copy.map(File::from)
}
