/// How numbers are laid out. Every line ends in `\n`, and none has trailing spaces.
///
/// A place that is no cell of the shape prints empty, or `null` in JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Right-aligned to the widest number shown, with one space between.
    #[default]
    Text,
    /// One space between, and no padding.
    Plain,
    /// A comma between.
    Csv,
    /// A tab between.
    Tsv,
    /// An array of rows, one row a line.
    Json,
}
