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

/// An expression with its numbers, and the same with names in place of those that vary.
#[derive(Clone)]
struct Spelling {
    worked: String,
    general: String,
}

impl Spelling {
    fn map(&self, spell: impl Fn(&str) -> String) -> Self {
        Self { worked: spell(&self.worked), general: spell(&self.general) }
    }

    fn join(&self, sign: &str, right: &Self) -> Self {
        let (worked, general) = (&right.worked, &right.general);
        Self {
            worked: format!("{}{sign}{worked}", self.worked),
            general: format!("{}{sign}{general}", self.general),
        }
    }
}

/// Displays, and serialises, as its value.
#[derive(Clone)]
pub struct Expr {
    text: Spelling,
    pub value: BigInt,
    binding: Binding,
}

pub fn int(value: impl Into<BigInt>) -> Expr {
    let value = value.into();
    let binding = if value < BigInt::ZERO { Binding::Negative } else { Binding::Atom };
    Expr {
        text: Spelling { worked: value.to_string(), general: value.to_string() },
        value,
        binding,
    }
}

/// A number that has a name in the general formula.
pub fn var(name: &str, value: impl Into<BigInt>) -> Expr {
    let mut number = int(value);
    number.text.general = name.into();
    number
}

impl From<Number> for Expr {
    fn from(number: Number) -> Self {
        int(BigInt::from(number.magnitude()) * if number.is_negative() { -1 } else { 1 })
    }
}

impl Expr {
    fn atom(text: Spelling, value: BigInt) -> Self {
        Self { text, value, binding: Binding::Atom }
    }

    fn operand(&self, at_least: Binding) -> Spelling {
        let needs_brackets = self.binding < at_least;
        self.text.map(|text| match needs_brackets && !text.chars().all(char::is_alphabetic) {
            true => format!("({text})"),
            false => text.into(),
        })
    }

    /// The value alone.
    pub fn result(&self) -> Self {
        int(self.value.clone())
    }

    /// The value alone, which later formulas call `name`.
    pub fn named(&self, name: &str) -> Self {
        var(name, self.value.clone())
    }

    pub fn has_working(&self) -> bool {
        self.text.worked != self.value.to_string()
    }

    /// With names for the numbers that vary, if any do.
    pub fn formula(&self) -> Option<&str> {
        (self.text.general != self.text.worked).then_some(&self.text.general)
    }

    /// `working = value`.
    pub fn equation(&self) -> String {
        format!("{} = {}", self.text.worked, self.value)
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
        Self::atom(self.operand(Binding::Atom).map(|text| format!("{text}²")), self.value.pow(2))
    }

    pub fn abs(self) -> Self {
        Self::atom(self.text.map(|text| format!("|{text}|")), self.value.magnitude().clone().into())
    }

    pub fn ceil_sqrt(self) -> Self {
        let root = self.value.sqrt();
        let root = if root.pow(2) < self.value { root + 1 } else { root };
        Self::atom(self.operand(Binding::Atom).map(|text| format!("⌈√{text}⌉")), root)
    }

    /// For a division that leaves nothing over.
    pub fn over(self, divisor: u64) -> Self {
        let text = self.operand(Binding::Product).map(|text| format!("{text} ÷ {divisor}"));
        Self { text, value: self.value / divisor, binding: Binding::Product }
    }

    /// For a value that is not negative.
    pub fn floor_over(self, divisor: u64) -> Self {
        let exact = self.over(divisor);
        Self::atom(exact.text.map(|text| format!("⌊{text}⌋")), exact.value)
    }

    /// For a value that is not negative.
    pub fn ceil_over(self, divisor: u64) -> Self {
        let value = (&self.value + (divisor - 1)) / divisor;
        Self::atom(self.over(divisor).text.map(|text| format!("⌈{text}⌉")), value)
    }

    pub fn max(all: &[Self]) -> Self {
        Self::call("max", all, all.iter().map(|each| &each.value).max())
    }

    pub fn min(all: &[Self]) -> Self {
        Self::call("min", all, all.iter().map(|each| &each.value).min())
    }

    fn call(name: &str, all: &[Self], value: Option<&BigInt>) -> Self {
        let list = all.iter().map(|each| each.text.clone()).reduce(|a, b| a.join(", ", &b));
        let text = list.unwrap_or(int(0).text).map(|list| format!("{name}({list})"));
        Self::atom(text, value.cloned().unwrap_or_default())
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
            text: Spelling { worked: format!("1{rest}"), general: format!("1{rest}") },
            value: BigInt::from(terms) * (terms + 1) / 2 * step + 1,
            binding: Binding::Sum,
        }
    }

    fn sum(self, sign: char, right: &Self, value: BigInt) -> Self {
        Self {
            text: self.text.join(&format!(" {sign} "), &right.operand(Binding::Product)),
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
        let mut text = self.operand(Binding::Product).join(" × ", &right.operand(Binding::Atom));
        // As in 2k.
        if right.text.general == "k" && self.text.general.chars().all(|c| c.is_ascii_digit()) {
            text.general = format!("{}k", self.text.general);
        }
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
