//! What a scene is made of, in pixels from the top left.

use super::theme::Colour;

pub type Point = (f32, f32);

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
