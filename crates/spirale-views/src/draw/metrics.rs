//! How wide text is, as a share of its size.

/// Every digit is this wide.
pub const DIGIT_WIDTH: f32 = 0.555;

#[cfg(feature = "font")]
pub fn text_width(text: &str) -> f32 {
    text.chars().map(super::font::advance).sum()
}

/// An estimate, for a viewer's own font.
#[cfg(not(feature = "font"))]
pub fn text_width(text: &str) -> f32 {
    unicode_width::UnicodeWidthStr::width(text) as f32 * DIGIT_WIDTH
}
