//! What the commands make, as values for a program that holds this crate.
//!
//! Each call takes the words that follow a command's name, so options are parsed in one place.

use std::ffi::OsString;
use std::path::Path;

use clap::{Args, Command, FromArgMatches};
use spirale::Rect;
use spirale_lessons::Tutorial;
use spirale_text::error::Result;
use spirale_text::lang::Lang;
use spirale_views::draw::Brief;
use spirale_views::ray::Ray;
use spirale_views::shapes::Outline;
use spirale_views::spiral::{Itinerary, Numbered};

use crate::args::{GridArgs, SpiralOptions, WindowArgs};
use crate::commands::{self, Check, Explain, RayArgs, Sketch};
use crate::output::Destination;
use crate::{help, interrupt};

pub use crate::commands::{picture_kind, size_to_roll};
pub use crate::host::prefer_python;
pub use crate::locale::lang as locale;

fn parsed<A: Args + FromArgMatches>(words: &[OsString]) -> Result<A> {
    let command = A::augment_args(Command::new("spirale")).no_binary_name(true);
    let matches = command.disable_help_flag(true).try_get_matches_from(words);
    matches.and_then(|found| A::from_arg_matches(&found)).map_err(|stop| help::for_a_caller(&stop))
}

pub fn spiral(words: &[OsString]) -> Result<Numbered> {
    parsed::<SpiralOptions>(words)?.choose()
}

pub fn window(words: &[OsString]) -> Result<(Numbered, Rect)> {
    parsed::<WindowArgs>(words)?.get()
}

pub fn grid(words: &[OsString]) -> Result<(Numbered, Rect)> {
    parsed::<GridArgs>(words)?.get()
}

/// For the options of `roll` and `unroll`.
pub fn table_outline(words: &[OsString]) -> Result<Outline> {
    parsed::<SpiralOptions>(words)?.table_outline()
}

pub fn path(words: &[OsString]) -> Result<Itinerary> {
    parsed::<commands::Path>(words)?.itinerary()
}

pub fn ray(words: &[OsString]) -> Result<Ray> {
    parsed::<RayArgs>(words)?.study()
}

pub fn lesson(words: &[OsString]) -> Result<Tutorial> {
    Ok(parsed::<Explain>(words)?.tutorial()?.0)
}

/// The words must have `-o`.
pub fn save_lesson(words: &[OsString], lang: Lang) -> Result {
    parsed::<Explain>(words)?.run(lang)
}

/// With the width of a cell, if one is chosen.
pub fn window_picture(words: &[OsString], lang: Lang) -> Result<(Brief, Option<u32>)> {
    parsed::<Sketch<WindowArgs>>(words)?.brief(WindowArgs::get, lang)
}

pub fn grid_picture(words: &[OsString], lang: Lang) -> Result<(Brief, Option<u32>)> {
    parsed::<Sketch<GridArgs>>(words)?.brief(GridArgs::get, lang)
}

/// The file appears whole or not at all.
pub fn save(path: &Path, contents: &[u8]) -> Result {
    Destination::open(Some(path))?.finish_with(contents)
}

/// One program's report as data, as text and as a page. `cell` is a notebook's code.
///
/// A check takes over the process's signals, limits and children, so it needs a process of its own.
pub fn report(words: &[OsString], cell: Option<&str>, lang: Lang) -> Result<serde_json::Value> {
    interrupt::own_the_signals();
    parsed::<Check>(words)?.in_every_form(cell, lang)
}
