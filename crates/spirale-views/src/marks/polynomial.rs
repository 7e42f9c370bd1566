//! A polynomial with rational coefficients, read from what a person would type.

use std::collections::HashSet;
use std::iter::Peekable;
use std::vec::IntoIter;

use spirale_text::error::{Error, Result};
use spirale_text::input::to_ascii;
use spirale_text::{quoted, refusals};

const LONGEST: usize = 100;
const HIGHEST_DEGREE: usize = 8;
const LARGEST_COEFFICIENT: u128 = 10u128.pow(24);
const LARGEST_DIVISOR: i128 = 1_000_000;
const UNKNOWNS: [char; 3] = ['n', 'k', 'x'];

refusals! {
    enum PolynomialError {
        TooLong { len: usize } =>
            cause("the polynomial has {len} characters", "다항식이 {len}자입니다"),
            fix("shorten it to {LONGEST}, or list its values with ⟦mark @FILE⟧",
                "{LONGEST}자 이내로 줄이거나, 값을 파일에 적어 ⟦mark @FILE⟧[으로] 지정하세요");
        Degree =>
            cause("the polynomial has a power above {HIGHEST_DEGREE}",
                  "다항식의 차수가 {HIGHEST_DEGREE}보다 높습니다"),
            fix("list its values with ⟦mark @FILE⟧",
                "값을 파일에 적어 ⟦mark @FILE⟧[으로] 지정하세요");
        Coefficient =>
            cause("the polynomial has a coefficient above 10^24, or a divisor above 10^6",
                  "다항식의 계수가 10^24보다 크거나, 나누는 수가 10^6보다 큽니다"),
            fix("list its values with ⟦mark @FILE⟧",
                "값을 파일에 적어 ⟦mark @FILE⟧[으로] 지정하세요");
        Several { text: String } =>
            cause("{text} is ambiguous: it can be one polynomial or several",
                  "{text}[이] 다항식 하나인지 여러 개인지 알 수 없습니다"),
            fix("give each as a mark of its own, or write * where you multiply",
                "다항식마다 따로 지정하거나, 곱하는 곳에 *를 적으세요");
        Unreadable { text: String } =>
            cause("{text} is not a polynomial", "{text}[은] 다항식이 아닙니다"),
            fix("write it in one letter, as in n^2+n+41 or n(n+1)/2",
                "n^2+n+41이나 n(n+1)/2처럼 변수를 하나만 써서 적으세요");
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Polynomial {
    /// From the constant up. The last is not 0.
    pub terms: Vec<i128>,
    /// Above 0.
    pub divisor: i128,
}

impl Polynomial {
    /// Whether `text` is meant as one. A misspelt name or list is not.
    pub fn is_meant_by(text: &str) -> bool {
        let fits = |c: char| UNKNOWNS.contains(&c) || !(c.is_alphabetic() || c == ',');
        text.contains(UNKNOWNS) && text.chars().all(fits)
    }

    pub fn parse(text: &str) -> Result<Self> {
        let len = text.chars().count();
        if len > LONGEST {
            return Err(PolynomialError::TooLong { len }.into());
        }
        let plain =
            text.replace("**", "^").replace('²', "^2 ").replace('³', "^3 ").replace('×', "*");
        let rest = Vec::from_iter(plain.chars().map(to_ascii)).into_iter().peekable();
        let mut parser = Parser { text, rest, repeats_a_power: false };
        let polynomial = parser.sum()?;
        let letters = UNKNOWNS.iter().filter(|&&letter| text.contains(letter)).count();
        if parser.peek().is_some() || letters > 1 {
            Err(parser.unreadable())
        } else if parser.repeats_a_power && has_product_across_space(text) {
            Err(PolynomialError::Several { text: quoted(text) }.into())
        } else {
            Ok(polynomial)
        }
    }

    fn new(terms: Option<Vec<i128>>, divisor: i128) -> Result<Self> {
        let mut terms = terms.ok_or(PolynomialError::Coefficient)?;
        terms.truncate(terms.iter().rposition(|&term| term != 0).map_or(0, |last| last + 1));
        let common =
            terms.iter().fold(divisor.unsigned_abs(), |a, b| gcd(a, b.unsigned_abs())) as i128;
        terms.iter_mut().for_each(|term| *term /= common);
        let is_large = |term: &i128| term.unsigned_abs() > LARGEST_COEFFICIENT;
        if terms.len() > HIGHEST_DEGREE + 1 {
            Err(PolynomialError::Degree.into())
        } else if terms.iter().any(is_large) || divisor / common > LARGEST_DIVISOR {
            Err(PolynomialError::Coefficient.into())
        } else {
            Ok(Self { terms, divisor: divisor / common })
        }
    }

    fn constant(value: i128, divisor: i128) -> Result<Self> {
        Self::new(Some(vec![value]), divisor)
    }

    fn plus(&self, other: &Self, sign: i128) -> Result<Self> {
        let term = |of: &Self, power: usize| of.terms.get(power).copied().unwrap_or(0);
        let sum =
            |power| term(self, power) * other.divisor + sign * term(other, power) * self.divisor;
        Self::new(Some((0..=HIGHEST_DEGREE).map(sum).collect()), self.divisor * other.divisor)
    }

    fn times(&self, other: &Self) -> Result<Self> {
        let product = |power: usize| {
            let mut own = self.terms.iter().enumerate().take(power + 1);
            own.try_fold(0i128, |sum, (nth, term)| {
                sum.checked_add(term.checked_mul(*other.terms.get(power - nth).unwrap_or(&0))?)
            })
        };
        Self::new((0..=2 * HIGHEST_DEGREE).map(product).collect(), self.divisor * other.divisor)
    }
}

/// As `41 n^2` is in `n^2+n+41 n^2+n+17`, where the space may part two polynomials.
fn has_product_across_space(text: &str) -> bool {
    let pieces = Vec::from_iter(text.split_whitespace());
    let ends_operand = |c: char| c.is_alphanumeric() || c == ')';
    pieces.windows(2).any(|pair| pair[0].ends_with(ends_operand) && pair[1].starts_with(UNKNOWNS))
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

struct Parser<'a> {
    text: &'a str,
    rest: Peekable<IntoIter<char>>,
    /// A sum has two terms of one degree, which nobody writes in a single polynomial.
    repeats_a_power: bool,
}

impl Parser<'_> {
    fn unreadable(&self) -> Error {
        PolynomialError::Unreadable { text: quoted(self.text) }.into()
    }

    fn peek(&mut self) -> Option<char> {
        while self.rest.next_if(|c| c.is_whitespace()).is_some() {}
        self.rest.peek().copied()
    }

    fn takes(&mut self, wanted: char) -> bool {
        self.peek() == Some(wanted) && self.rest.next().is_some()
    }

    fn sign(&mut self) -> Option<i128> {
        if self.takes('-') { Some(-1) } else { self.takes('+').then_some(1) }
    }

    fn sum(&mut self) -> Result<Polynomial> {
        let (mut sum, mut next) = (Polynomial::constant(0, 1)?, self.sign().or(Some(1)));
        let mut degrees = HashSet::new();
        while let Some(sign) = next {
            let term = self.product()?;
            self.repeats_a_power |= !degrees.insert(term.terms.len());
            sum = sum.plus(&term, sign)?;
            next = self.sign();
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Polynomial> {
        let mut product = self.power()?;
        loop {
            let is_implied = self.peek().is_some_and(|c| c == '(' || UNKNOWNS.contains(&c));
            let factor = if is_implied || self.takes('*') {
                self.power()?
            } else if self.takes('/') {
                let Polynomial { terms, divisor } = self.power()?;
                let [only] = terms[..] else { return Err(self.unreadable()) };
                Polynomial::constant(divisor * only.signum(), only.abs())?
            } else {
                return Ok(product);
            };
            product = product.times(&factor)?;
        }
    }

    fn power(&mut self) -> Result<Polynomial> {
        let base = self.factor()?;
        if !self.takes('^') {
            return Ok(base);
        }
        self.peek();
        let exponent = self.digits();
        if exponent.is_empty() {
            return Err(self.unreadable());
        }
        // Only a number can have a high power, and even 2 is too large after this one.
        let exponent = exponent.parse().unwrap_or(u8::MAX);
        (0..exponent).try_fold(Polynomial::constant(1, 1)?, |power, _| power.times(&base))
    }

    fn factor(&mut self) -> Result<Polynomial> {
        if self.takes('(') {
            let inside = self.sum()?;
            return if self.takes(')') { Ok(inside) } else { Err(self.unreadable()) };
        }
        if UNKNOWNS.into_iter().any(|letter| self.takes(letter)) {
            return Polynomial::new(Some(vec![0, 1]), 1);
        }
        let whole = self.digits();
        let fraction = self.rest.next_if_eq(&'.').map(|_| self.digits()).unwrap_or_default();
        if whole.is_empty() {
            return Err(self.unreadable());
        }
        let divisor = 10i128.checked_pow(fraction.len() as u32);
        let (value, divisor) =
            (whole + &fraction).parse().ok().zip(divisor).ok_or(PolynomialError::Coefficient)?;
        Polynomial::constant(value, divisor)
    }

    fn digits(&mut self) -> String {
        std::iter::from_fn(|| self.rest.next_if(char::is_ascii_digit)).collect()
    }
}
