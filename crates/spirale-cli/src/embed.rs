//! What the commands make, as values for a program that holds this crate.
//!
//! A request is a JSON object of settings. It fills the struct that clap fills for the command.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Args, Command, FromArgMatches};
use serde::de::DeserializeOwned;
use serde_json::Value;
use spirale::Rect;
use spirale_lessons::Tutorial;
use spirale_text::error::Result;
use spirale_text::lang::Lang;
use spirale_views::draw::Brief;
use spirale_views::ray::Ray;
use spirale_views::shapes::Outline;
use spirale_views::spiral::{Itinerary, Numbered};

use crate::args::{GridArgs, SpiralOptions, WindowArgs};
use crate::commands::{self, Check, RayArgs, Sketch, TopicCommand};
use crate::output::Destination;
use crate::{help, interrupt};

pub use crate::commands::{picture_kind, size_to_roll};
pub use crate::host::prefer_python;
pub use crate::locale::lang as locale;

fn parsed<A: DeserializeOwned>(request: &str) -> Result<A> {
    // The caller has checked the types, so only half of a surrogate pair can be wrong.
    serde_json::from_str(request).map_err(|_| help::not_unicode())
}

pub fn spiral(request: &str) -> Result<Numbered> {
    parsed::<SpiralOptions>(request)?.request().choose()
}

pub fn window(request: &str) -> Result<(Numbered, Rect)> {
    parsed::<WindowArgs>(request)?.get()
}

pub fn grid(request: &str) -> Result<(Numbered, Rect)> {
    parsed::<GridArgs>(request)?.get()
}

/// For the options of `roll` and `unroll`.
pub fn table_outline(request: &str) -> Result<Outline> {
    parsed::<SpiralOptions>(request)?.table_outline()
}

pub fn path(request: &str) -> Result<Itinerary> {
    parsed::<commands::Path>(request)?.itinerary()
}

pub fn ray(request: &str) -> Result<Ray> {
    parsed::<RayArgs>(request)?.study()
}

pub fn lesson(request: &str) -> Result<Tutorial> {
    parsed::<TopicCommand>(request)?.tutorial()
}

pub fn save_lesson(request: &str, path: PathBuf, force: bool, lang: Lang) -> Result {
    let mut topic = parsed::<TopicCommand>(request)?;
    topic.output().saving_to(path, force);
    topic.write(lang)
}

/// With the width of a cell, if one is chosen.
pub fn window_picture(request: &str, lang: Lang) -> Result<(Brief, Option<u32>)> {
    parsed::<Sketch<WindowArgs>>(request)?.brief(WindowArgs::get, lang)
}

pub fn grid_picture(request: &str, lang: Lang) -> Result<(Brief, Option<u32>)> {
    parsed::<Sketch<GridArgs>>(request)?.brief(GridArgs::get, lang)
}

/// The file appears whole or not at all.
pub fn save(path: &Path, contents: &[u8]) -> Result {
    Destination::open(Some(path))?.finish_with(contents)
}

/// One program's report as data, as text and as a page.
///
/// A check takes over the process's signals, limits and children, so it needs a process of its own.
pub fn report(
    request: &str,
    source: Option<PathBuf>,
    command: Vec<OsString>,
    lang: Lang,
) -> Result<Value> {
    interrupt::own_the_signals();
    let mut check = parsed::<Check>(request)?;
    (check.sources, check.command) = (Vec::from_iter(source), command);
    check.in_every_form(None, lang)
}

/// The same for a notebook's cell, whose first line has the `words` of the command.
pub fn report_on_cell(words: &[OsString], cell: &str, lang: Lang) -> Result<Value> {
    interrupt::own_the_signals();
    let command = Check::augment_args(Command::new("spirale")).no_binary_name(true);
    let matches = command.disable_help_flag(true).try_get_matches_from(words);
    let check = matches.and_then(|found| Check::from_arg_matches(&found));
    check.map_err(|stop| help::for_a_caller(&stop))?.in_every_form(Some(cell), lang)
}
