//! The inputs that a program is tested on: the same ones, in the same order, on every run.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Limit, Problem};

/// The numbers of one input.
pub type Case = Vec<i128>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Example,
    /// Every input up to some size.
    Small,
    Edge,
    Random,
    /// These test time and memory, so they run alone.
    Largest,
}

pub struct Cases {
    list: Vec<(Family, Case)>,
    rng: fastrand::Rng,
}

impl Cases {
    pub fn add(&mut self, family: Family, cases: impl IntoIterator<Item = impl Into<Case>>) {
        self.list.extend(cases.into_iter().map(|case| (family, case.into())));
    }

    pub fn random(&mut self, count: usize, make: impl Fn(&mut Self) -> Case) {
        for _ in 0..count {
            let case = make(self);
            self.list.push((Family::Random, case));
        }
    }

    pub fn pick(&mut self, range: RangeInclusive<i128>) -> i128 {
        self.rng.i64(*range.start() as i64..=*range.end() as i64).into()
    }

    /// As likely to be near 100 as near 10⁶.
    pub fn pick_any_size(&mut self, limit: Limit) -> i128 {
        let halvings = self.pick(0..=limit.max.ilog2().into());
        self.pick(limit.min..=(limit.max >> halvings).max(limit.min))
    }

    /// For a problem whose input is one number with a small range.
    pub fn every(&mut self, limit: Limit) {
        self.add(Family::Small, (limit.min..limit.max).map(|n| [n]));
        self.add(Family::Largest, [[limit.max]]);
    }
}

/// Every pair from two ranges.
pub fn pairs(
    a: RangeInclusive<i128>,
    b: RangeInclusive<i128>,
) -> impl Iterator<Item = [i128; 2]> + Clone {
    a.flat_map(move |a| b.clone().map(move |b| [a, b]))
}

impl Problem {
    fn generate(&self) -> Vec<(Family, Case)> {
        let mut cases = Cases { list: Vec::new(), rng: fastrand::Rng::with_seed(1022) };
        (self.cases)(&mut cases);
        cases.list
    }

    pub fn example(&self) -> Case {
        self.generate().swap_remove(0).1
    }

    /// Each case once, small first.
    pub fn all_cases(&self) -> Vec<(Family, Case)> {
        let mut cases = self.generate();
        // A case that is also among the largest must be timed as one.
        cases.sort_by_key(|(family, _)| (*family != Family::Largest, *family));
        let mut seen = HashSet::new();
        cases.retain(|(_, case)| seen.insert(case.clone()));
        let stage = |family| match family {
            Family::Example | Family::Small => 0,
            Family::Edge | Family::Random => 1,
            Family::Largest => 2,
        };
        cases.sort_by_cached_key(|(family, case)| (stage(*family), self.weight(case)));
        cases
    }
}

impl Family {
    /// The name of the case at `place` in [`Problem::all_cases`], for a file or for `--input`.
    pub fn case_name(self, place: usize) -> String {
        format!("{:03}-{self:?}", place + 1).to_lowercase()
    }
}

#[cfg(test)]
mod tests {
    use crate::problems::{Family, PROBLEMS};

    #[test]
    fn every_case_parses_back_within_the_judges_limits() {
        for problem in PROBLEMS {
            let cases = problem.all_cases();
            assert_eq!(cases.last().unwrap().0, Family::Largest, "{}", problem.id);
            for (_, case) in cases {
                assert!(problem.admits(&case), "{} {case:?}", problem.id);
            }
        }
    }
}
