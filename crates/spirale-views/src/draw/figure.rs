//! What a scene is made of, in pixels from the top left.

use super::theme::Colour;
pub use crate::tiling::Point;

/// Takes how much of the work is done, out of 100.
pub type Progress<'a> = &'a dyn Fn(u128);

pub enum Figure<'a> {
    Box {
        corner: Point,
        size: Point,
    },
    Polygon(&'a [Point]),
    Line {
        from: Point,
        to: Point,
        width: f32,
    },
    /// `at` is on the text's middle line.
    Text {
        text: &'a str,
        at: Point,
        size: f32,
        anchor: Anchor,
    },
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// Takes figures from the back to the front.
pub type Paint<'a> = &'a mut dyn FnMut(Figure<'_>, Colour);

/// From the middle of a digit down to its baseline, as a share of the text's size.
pub const BASELINE: f32 = 0.36;

/// The straight way from one point to another.
pub struct Heading {
    from: Point,
    /// One pixel along the way.
    pub unit: Point,
    pub len: f32,
}

impl Heading {
    pub fn new(from: Point, to: Point) -> Self {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let len = dx.hypot(dy);
        Self { from, unit: (dx / len, dy / len), len }
    }

    pub fn point(&self, along: f32, aside: f32) -> Point {
        let (dx, dy) = self.unit;
        (self.from.0 + dx * along - dy * aside, self.from.1 + dy * along + dx * aside)
    }

    /// A triangle that is `len` long and ends `tip` along the way.
    pub fn arrowhead(&self, tip: f32, len: f32) -> [Point; 3] {
        let barb = |side: f32| self.point(tip - len, side * len * 0.55);
        [self.point(tip, 0.0), barb(1.0), barb(-1.0)]
    }
}
