//! `check`: options and files in, the judge on this machine, reports out.

mod class;
mod errors;
mod checker;
mod folder;
mod format;
mod leftovers;
mod pages;
mod run;
mod stages;
mod submission;
mod table;
mod workbook;

pub use run::{Check, after_help};
