//! Arithmetic that keeps its working, so that what is shown is what was computed.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use num_bigint::BigInt;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use spirale::Number;

/// How tightly an expression's text holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Negative,
    Product,
    Atom,
}

/// Displays, and serialises, as its value.
#[derive(Clone)]
pub struct Expr {
    text: String,
    pub value: BigInt,
    binding: Binding,
}

pub fn int(value: impl Into<BigInt>) -> Expr {
    let value = value.into();
    let binding = if value < BigInt::ZERO { Binding::Negative } else { Binding::Atom };
    Expr { text: value.to_string(), value, binding }
}

impl From<Number> for Expr {
    fn from(number: Number) -> Self {
        int(BigInt::from(number.magnitude()) * if number.is_negative() { -1 } else { 1 })
    }
}

impl Expr {
    fn atom(text: String, value: BigInt) -> Self {
        Self { text, value, binding: Binding::Atom }
    }

    fn operand(&self, at_least: Binding) -> String {
        if self.binding < at_least { format!("({})", self.text) } else { self.text.clone() }
    }

    /// The value alone.
    pub fn result(&self) -> Self {
        int(self.value.clone())
    }

    pub fn has_working(&self) -> bool {
        self.text != self.value.to_string()
    }

    /// `working = value`.
    pub fn equation(&self) -> String {
        format!("{} = {}", self.text, self.value)
    }

    /// For a value that is known to fit, such as a ring or a coordinate.
    pub fn narrow<T: Default + for<'a> TryFrom<&'a BigInt>>(&self) -> T {
        T::try_from(&self.value).unwrap_or_default()
    }

    /// Adds or subtracts, whichever reads better, and leaves out a zero.
    pub fn shifted(self, by: i128) -> Self {
        match by {
            0 => self,
            ..0 => self - int(-by),
            _ => self + int(by),
        }
    }

    pub fn squared(self) -> Self {
        Self::atom(format!("{}²", self.operand(Binding::Atom)), self.value.pow(2))
    }

    pub fn abs(self) -> Self {
        Self::atom(format!("|{}|", self.text), self.value.magnitude().clone().into())
    }

    pub fn ceil_sqrt(self) -> Self {
        let root = self.value.sqrt();
        let root = if root.pow(2) < self.value { root + 1 } else { root };
        Self::atom(format!("⌈√{}⌉", self.operand(Binding::Atom)), root)
    }

    /// For a division that leaves nothing over.
    pub fn over(self, divisor: u64) -> Self {
        let text = format!("{} ÷ {divisor}", self.operand(Binding::Product));
        Self { text, value: self.value / divisor, binding: Binding::Product }
    }

    /// For a value that is not negative.
    pub fn floor_over(self, divisor: u64) -> Self {
        let exact = self.over(divisor);
        Self::atom(format!("⌊{}⌋", exact.text), exact.value)
    }

    /// For a value that is not negative.
    pub fn ceil_over(self, divisor: u64) -> Self {
        let value = (&self.value + (divisor - 1)) / divisor;
        Self::atom(format!("⌈{}⌉", self.over(divisor).text), value)
    }

    pub fn max(all: &[Self]) -> Self {
        Self::call("max", all, all.iter().map(|each| &each.value).max())
    }

    pub fn min(all: &[Self]) -> Self {
        Self::call("min", all, all.iter().map(|each| &each.value).min())
    }

    fn call(name: &str, all: &[Self], value: Option<&BigInt>) -> Self {
        let texts: Vec<&str> = all.iter().map(|each| each.text.as_str()).collect();
        Self::atom(format!("{name}({})", texts.join(", ")), value.cloned().unwrap_or_default())
    }

    /// `1 + step + 2·step + … + terms·step`, with the middle elided.
    pub fn one_plus_multiples(step: u64, terms: u64) -> Self {
        let term = |nth: u64| format!(" + {}", u128::from(step) * u128::from(nth));
        let rest: String = if terms <= 4 {
            (1..=terms).map(term).collect()
        } else {
            [term(1), term(2), " + …".into(), term(terms)].concat()
        };
        Self {
            text: format!("1{rest}"),
            value: BigInt::from(terms) * (terms + 1) / 2 * step + 1,
            binding: Binding::Sum,
        }
    }

    fn sum(self, sign: char, right: &Self, value: BigInt) -> Self {
        Self {
            text: format!("{} {sign} {}", self.text, right.operand(Binding::Product)),
            value,
            binding: Binding::Sum,
        }
    }
}

impl Add for Expr {
    type Output = Self;

    fn add(self, right: Self) -> Self {
        let value = &self.value + &right.value;
        self.sum('+', &right, value)
    }
}

impl Sub for Expr {
    type Output = Self;

    fn sub(self, right: Self) -> Self {
        let value = &self.value - &right.value;
        self.sum('−', &right, value)
    }
}

impl Mul for Expr {
    type Output = Self;

    fn mul(self, right: Self) -> Self {
        let text = format!("{} × {}", self.operand(Binding::Product), right.operand(Binding::Atom));
        Self { text, value: self.value * right.value, binding: Binding::Product }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.to_string())
            .map_err(serde::ser::Error::custom)?
            .serialize(serializer)
    }
}
