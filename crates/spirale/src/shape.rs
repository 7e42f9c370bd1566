use core::fmt;
use core::str::FromStr;

use crate::{Error, Spiral};

/// The outline of a spiral's rings. With a [`Layout`](crate::Layout) it makes a spiral.
///
/// ```
/// use spirale::{AnySpiral, Endless, Shape, Spiral};
///
/// let shape: Shape = "octagram".parse()?;
/// let spiral = AnySpiral::of(shape, Endless::default().layout())?;
/// assert_eq!(Shape::of(&spiral), Shape::Octagram);
/// # Ok::<(), spirale::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Shape {
    /// [`Endless`](crate::Endless), [`Grid`](crate::Grid) and [`Bar`](crate::Bar).
    #[default]
    Square,
    /// [`Diamond`](crate::Diamond) and [`DiamondGrid`](crate::DiamondGrid).
    Diamond,
    /// [`Hex`](crate::Hex).
    Hex,
    /// [`Triangle`](crate::Triangle) and [`EndlessTriangle`](crate::EndlessTriangle).
    Triangle,
    /// [`Shells`](crate::Shells).
    Corner,
    /// [`Pyramid`](crate::Pyramid).
    Pyramid,
    /// [`Pentagon`](crate::Pentagon).
    Pentagon,
    /// [`Heptagon`](crate::Heptagon).
    Heptagon,
    /// [`Octagram`](crate::Octagram).
    Octagram,
    /// [`Anvil`](crate::Anvil).
    Anvil,
}

const NAMES: &[(Shape, &str)] = &[
    (Shape::Square, "square"),
    (Shape::Diamond, "diamond"),
    (Shape::Hex, "hex"),
    (Shape::Triangle, "triangle"),
    (Shape::Corner, "corner"),
    (Shape::Pyramid, "pyramid"),
    (Shape::Pentagon, "pentagon"),
    (Shape::Heptagon, "heptagon"),
    (Shape::Octagram, "octagram"),
    (Shape::Anvil, "anvil"),
];

impl Shape {
    /// Each shape, once.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        NAMES.iter().map(|&(shape, _)| shape)
    }

    /// The shape of a spiral.
    pub fn of(spiral: &impl Spiral) -> Self {
        spiral.described().0
    }

    /// In lower case, as the command's `--shape` has it.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize].1
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::all().find(|shape| shape.name() == name).ok_or(Error::NoSuchShape)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
