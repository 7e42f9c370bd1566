//! Reads text as people really save it, and the numbers in it.

mod decode;
mod lines;
mod list;
mod numbers;
mod settings;

pub use decode::{DecodeError, Decoded, encoding_name, guess_encoding, lenient_text, utf16_of};
pub use lines::Lines;
pub use list::{is_list, parse_list, parse_typed_list, read_list};
pub use numbers::{
    clean_numbers, narrow_coordinate, narrow_side, numbers_on_line, parse_coordinate,
    parse_distance, parse_in, parse_number, signed, thousands_error, to_ascii, words,
};
pub use settings::{pick, pick_among, refuse_both};
