use core::cmp::Ordering;
use core::fmt;

use crate::Error;

/// What is printed in a cell: any `u128`, or its negative.
///
/// No primitive holds both the far corner of an endless spiral and a start below zero. `try_into`
/// gives any integer type that holds the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Number {
    negative: bool,
    magnitude: u128,
}

impl Number {
    /// Whether it is below zero.
    #[inline]
    pub const fn is_negative(self) -> bool {
        self.negative
    }

    /// Its distance from zero.
    #[inline]
    pub const fn magnitude(self) -> u128 {
        self.magnitude
    }

    /// The nearest `f64`.
    pub const fn to_f64(self) -> f64 {
        if self.negative { -(self.magnitude as f64) } else { self.magnitude as f64 }
    }

    /// How many characters it takes in decimal, with its sign.
    pub fn width(self) -> usize {
        self.magnitude.checked_ilog10().unwrap_or(0) as usize + 1 + usize::from(self.negative)
    }
}

impl From<u128> for Number {
    #[inline]
    fn from(magnitude: u128) -> Self {
        Self { negative: false, magnitude }
    }
}

impl From<i128> for Number {
    #[inline]
    fn from(value: i128) -> Self {
        Self { negative: value < 0, magnitude: value.unsigned_abs() }
    }
}

impl From<i64> for Number {
    #[inline]
    fn from(value: i64) -> Self {
        Self { negative: value < 0, magnitude: value.unsigned_abs().into() }
    }
}

macro_rules! into_primitives {
    ($($name:ty)+) => {$(
        impl TryFrom<Number> for $name {
            type Error = Error;

            #[inline]
            fn try_from(number: Number) -> Result<Self, Error> {
                let narrow = match number.negative {
                    true => 0i128.wrapping_sub_unsigned(number.magnitude).try_into().ok(),
                    false => number.magnitude.try_into().ok(),
                };
                narrow.ok_or(Error::OutOfRange)
            }
        }
    )+};
}

into_primitives!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_size = self.magnitude.cmp(&other.magnitude);
        other.negative.cmp(&self.negative).then(if self.negative {
            by_size.reverse()
        } else {
            by_size
        })
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.negative {
            0i128.wrapping_sub_unsigned(self.magnitude).fmt(f)
        } else {
            self.magnitude.fmt(f)
        }
    }
}

/// Turns indices into the numbers that are printed: `start + index`. The default starts at 1.
///
/// ```
/// use spirale::{Number, Numbering};
///
/// let euler = Numbering::starting_at(41)?;
/// assert_eq!(euler.number(2), Number::from(43u128));
/// assert_eq!(euler.index(Number::from(40u128)), None);
/// # Ok::<(), spirale::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numbering {
    start: i128,
}

impl Default for Numbering {
    fn default() -> Self {
        Self { start: 1 }
    }
}

impl Numbering {
    /// Gives index 0 the number `start`.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] outside ±(2⁶⁴−1). Within it, every cell of every spiral has a number.
    pub const fn starting_at(start: i128) -> Result<Self, Error> {
        if start.unsigned_abs() > u64::MAX as u128 {
            Err(Error::OutOfRange)
        } else {
            Ok(Self { start })
        }
    }

    /// The number of index 0.
    pub const fn start(self) -> i128 {
        self.start
    }

    /// The number of `index`. Exact for every index of every spiral; saturates past those.
    #[inline]
    pub fn number(self, index: u128) -> Number {
        match index.checked_add_signed(self.start) {
            Some(number) => number.into(),
            None if self.start < 0 => (self.start + index as i128).into(),
            None => u128::MAX.into(),
        }
    }

    /// The index of `number`, or `None` if it comes before the start or is past every index.
    #[inline]
    pub fn index(self, number: Number) -> Option<u128> {
        if number.negative {
            (-self.start).checked_sub_unsigned(number.magnitude)?.try_into().ok()
        } else {
            number.magnitude.checked_add_signed(-self.start)
        }
    }
}
