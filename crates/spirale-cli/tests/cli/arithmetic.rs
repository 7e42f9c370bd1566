//! Evaluates the arithmetic that a lesson shows, from its text alone.

use num_bigint::BigInt;

/// A numerator and a positive denominator.
type Ratio = (BigInt, BigInt);

pub fn is_true(equation: &str) -> bool {
    let text = equation.replace(' ', "");
    let (left, right) = text.split_once('=').unwrap();
    let mut rest = Rest(left);
    let (over, under) = rest.sum();
    rest.0.is_empty() && over == right.parse::<BigInt>().unwrap() * under
}

struct Rest<'a>(&'a str);

fn whole(value: BigInt) -> Ratio {
    (value, 1.into())
}

fn exact((over, under): Ratio) -> BigInt {
    assert_eq!(&over % &under, BigInt::ZERO);
    over / under
}

impl Rest<'_> {
    fn eat(&mut self, sign: &str) -> bool {
        self.0.strip_prefix(sign).map(|rest| self.0 = rest).is_some()
    }

    fn up_to(&mut self, close: &str) -> Ratio {
        let value = self.sum();
        assert!(self.eat(close));
        value
    }

    fn sum(&mut self) -> Ratio {
        let mut total = self.product();
        let mut terms = Vec::new();
        loop {
            let term = if self.eat("+…+") {
                // The two terms before the dots give the step of the series.
                let (last, [.., a, b]) = (exact(self.product()), &terms[..]) else { panic!() };
                let (a, b): (&BigInt, &BigInt) = (a, b);
                exact(((&last - b) * (&last + b + b - a), (b - a) * 2))
            } else if self.eat("+") {
                exact(self.product())
            } else if self.eat("−") {
                -exact(self.product())
            } else {
                return total;
            };
            total = whole(exact(total) + &term);
            terms.push(term);
        }
    }

    fn product(&mut self) -> Ratio {
        let (mut over, mut under) = whole(self.power());
        loop {
            if self.eat("×") {
                over *= self.power();
            } else if self.eat("÷") {
                under *= self.power();
            } else {
                return (over, under);
            }
        }
    }

    fn power(&mut self) -> BigInt {
        let base = self.atom();
        if self.eat("²") { base.pow(2) } else { base }
    }

    fn atom(&mut self) -> BigInt {
        if self.eat("(") {
            exact(self.up_to(")"))
        } else if self.eat("|") {
            exact(self.up_to("|")).magnitude().clone().into()
        } else if self.eat("⌈√") {
            let square = exact(self.up_to("⌉"));
            if square == BigInt::ZERO { square } else { (square - 1u8).sqrt() + 1 }
        } else if self.eat("⌈") {
            let (over, under) = self.up_to("⌉");
            assert!(over >= BigInt::ZERO);
            (over + &under - 1) / under
        } else if self.eat("⌊") {
            let (over, under) = self.up_to("⌋");
            assert!(over >= BigInt::ZERO);
            over / under
        } else if self.eat("max(") {
            self.list().into_iter().max().unwrap()
        } else if self.eat("min(") {
            self.list().into_iter().min().unwrap()
        } else {
            let len =
                self.0.find(|c: char| c != '-' && !c.is_ascii_digit()).unwrap_or(self.0.len());
            let (number, rest) = self.0.split_at(len);
            self.0 = rest;
            number.parse().unwrap()
        }
    }

    fn list(&mut self) -> Vec<BigInt> {
        let mut values = vec![exact(self.sum())];
        while !self.eat(")") {
            assert!(self.eat(","));
            values.push(exact(self.sum()));
        }
        values
    }
}

#[test]
fn the_evaluator_tells_true_from_false() {
    for (working, value) in
        [("1 + 8 + 16 + … + 40", 121), ("⌊⌈√34⌉ ÷ 2⌋", 3), ("max(|-3|, 2 − 7)²", 9)]
    {
        assert!(is_true(&format!("{working} = {value}")));
        assert!(!is_true(&format!("{working} = {}", value + 1)));
    }
}
