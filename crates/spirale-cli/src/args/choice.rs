//! Options whose value is one of a few names.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use spirale_text::named::Named;

pub fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|name| T::from_name(&name).ok_or("unknown name"))
}
