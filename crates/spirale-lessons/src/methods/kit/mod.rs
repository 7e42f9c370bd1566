//! What a method is, and what several methods share.

mod corner_shells;
mod cues;
mod example;
mod hex_rings;
mod method;
mod sums;
mod tables;
mod turns;
mod window_walk;

pub use corner_shells::{Shell, open_shell};
pub use cues::{array_indices, at_lesson, fill_cue, filling_lesson, ring_size, side_part};
pub use example::{Example, is_endless_square, is_odd_square, is_rectangle, is_spiral};
pub use hex_rings::reaching;
pub use method::{Method, Steps};
pub use sums::total;
pub use tables::{MOST_RINGS, inner_rings, showing, table};
pub use turns::{MOST_TURNS, count_turns_lesson};
pub use window_walk::{Run, asking_for, follow, only_within, run_start};
