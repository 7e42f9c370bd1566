//! Options whose value is one of a few names.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use spirale_text::named::Named;

pub fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    by_name(T::names())
}

pub fn one_among<T: Named + Send + Sync>(
    values: impl IntoIterator<Item = T>,
) -> impl TypedValueParser<Value = T> {
    by_name(values.into_iter().map(T::name))
}

fn by_name<T: Named + Send + Sync>(
    names: impl Iterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(|name| T::from_name(&name).ok_or("unknown name"))
}
