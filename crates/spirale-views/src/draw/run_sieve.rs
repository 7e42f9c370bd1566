//! The primes among consecutive numbers anywhere below 2⁶⁴, with no table of the numbers below.

/// Past the square of this, what the sieve leaves is tested.
const LARGEST_DIVISOR: u64 = 1 << 20;
/// Where the rest is tested anyway, only the small divisors pay.
const FEW_DIVISORS: u64 = 2_000;
/// Below this, a remainder can be had exactly from floating point, which is quicker than `%`.
const EXACT: u64 = 1 << 51;

/// Most divisors are far longer than a run, and miss it. They are screened so many at a time.
const GROUP: usize = 8;
/// Far more than rounding can hide, in the quotients that are screened.
const TOLERANCE: f64 = 1e-3;

pub struct RunSieve {
    /// The odd primes.
    divisors: Vec<f64>,
    inverses: Vec<f64>,
    needs_test: bool,
    /// One for each odd number of the run.
    is_composite: Vec<bool>,
}

impl RunSieve {
    pub fn up_to(largest: u64) -> Self {
        let needs_test = largest.isqrt() > LARGEST_DIVISOR;
        let most = if needs_test { FEW_DIVISORS } else { largest.isqrt() } as usize;
        let (mut is_composite, mut divisors) = (vec![false; most + 1], Vec::new());
        for number in (3..=most).step_by(2) {
            if !is_composite[number] {
                (3 * number..=most).step_by(2 * number).for_each(|nth| is_composite[nth] = true);
                divisors.push(number as f64);
            }
        }
        let inverses = divisors.iter().map(|prime| 1.0 / prime).collect();
        Self { divisors, inverses, needs_test, is_composite }
    }

    /// Calls `visit` with the offset of each prime among `count` numbers from `first`.
    #[inline]
    pub fn each_prime(&mut self, first: u64, count: u64, mut visit: impl FnMut(u64)) {
        let last = first.saturating_add(count - 1);
        if (first..=last).contains(&2) {
            visit(2 - first);
        }
        let odd = first.max(3) | 1;
        let Some(span) = last.checked_sub(odd) else { return };
        self.strike_out(odd, span as usize / 2 + 1, last.isqrt() as f64);
        for (nth, &is_composite) in self.is_composite.iter().enumerate() {
            let number = odd + 2 * nth as u64;
            if !is_composite && (!self.needs_test || machine_prime::is_prime(number)) {
                visit(number - first);
            }
        }
    }

    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    fn strike_out(&mut self, odd: u64, len: usize, root: f64) {
        self.is_composite.clear();
        self.is_composite.resize(len, false);
        // The odd number 2h + 1 is a multiple of p when h is (p − 1) / 2, modulo p.
        let (half, is_exact) = (odd / 2, odd < EXACT);
        let (real_half, real_len, flags) = (half as f64, len as f64, &mut self.is_composite[..]);
        let used = self.divisors.partition_point(|&prime| prime <= root);
        let mut strike = |prime: f64, inverse: f64| {
            let from_own = real_half - (prime - 1.0) * 0.5;
            let mut ahead = match is_exact {
                true => (from_own * inverse).ceil() * prime - from_own,
                false => prime - ((half - prime as u64 / 2) % prime as u64) as f64,
            };
            if ahead >= prime {
                ahead -= prime;
            } else if ahead < 0.0 {
                ahead += prime;
            }
            if ahead < real_len {
                let step = prime as usize;
                // The prime itself stays.
                let mut nth = ahead as usize + if from_own <= 0.0 { step } else { 0 };
                while nth < flags.len() {
                    flags[nth] = true;
                    nth += step;
                }
            }
        };
        let groups = self.divisors[..used].chunks(GROUP).zip(self.inverses[..used].chunks(GROUP));
        for (primes, inverses) in groups {
            let may_hit = |inverse: &f64| {
                let quotient = (real_half + 0.5) * inverse - (0.5 + TOLERANCE);
                quotient.ceil() - quotient < real_len * inverse + 2.0 * TOLERANCE
            };
            let misses =
                |all: &[f64; GROUP]| !all.iter().fold(false, |hit, one| hit | may_hit(one));
            if self.needs_test || !inverses.try_into().is_ok_and(misses) {
                primes.iter().zip(inverses).for_each(|(&prime, &inverse)| strike(prime, inverse));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RunSieve;

    #[test]
    fn it_finds_what_a_test_of_each_number_finds() {
        let mut random = fastrand::Rng::with_seed(1);
        let far = Vec::from_iter((2..64).map(|bits| random.u64(..1 << bits)));
        for first in (0..30).chain(far).chain([u64::MAX - 500]) {
            for count in [1, 2, 501] {
                let mut found = Vec::new();
                RunSieve::up_to(first + (count - 1)).each_prime(first, count, |at| found.push(at));
                let right = (0..count).filter(|at| machine_prime::is_prime(first + at));
                assert_eq!(found, Vec::from_iter(right), "{count} from {first}");
            }
        }
    }
}
