//! Values that users pick by name, in an option or in a problem's file.

use spirale::{Corner, Direction, Turn};

pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &'static [(&'static str, Self)];

    fn from_name(name: &str) -> Option<Self> {
        let is_it = |(known, _): &&(&str, Self)| known.eq_ignore_ascii_case(name);
        Self::NAMES.iter().find(is_it).map(|&(_, value)| value)
    }

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }

    fn names() -> impl Iterator<Item = &'static str> + Clone {
        Self::NAMES.iter().map(|(name, _)| *name)
    }
}

impl Named for Direction {
    const NAMES: &'static [(&'static str, Self)] =
        &[("right", Self::Right), ("down", Self::Down), ("left", Self::Left), ("up", Self::Up)];
}

impl Named for Corner {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("top-left", Self::TopLeft),
        ("top-right", Self::TopRight),
        ("bottom-right", Self::BottomRight),
        ("bottom-left", Self::BottomLeft),
    ];
}

impl Named for Turn {
    const NAMES: &'static [(&'static str, Self)] =
        &[("cw", Self::Clockwise), ("ccw", Self::Anticlockwise)];
}
