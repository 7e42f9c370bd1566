//! Users' tables. Values are text, and pass through unchanged.

mod blank;
mod builder;
mod delimited;
mod diamond;
mod errors;
mod formula;
mod input;
mod json;
mod number;
mod sheet;
mod sniff;
mod spaced;
mod typed;
mod values;
mod write;

pub use builder::Expected;
pub use input::TableInput;
pub use sheet::write_sheet;
pub use write::TableWriter;
