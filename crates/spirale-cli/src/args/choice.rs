//! Options whose value is one of a few names.

use clap::builder::PossibleValuesParser;
use spirale_text::named::Named;

/// For the help and the completions. The name stays text, as it is from any other front end.
pub fn one_of<T: Named>() -> PossibleValuesParser {
    PossibleValuesParser::new(T::names())
}
