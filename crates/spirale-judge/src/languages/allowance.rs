//! What BOJ adds to a problem's limits for a slow language.

#[derive(Clone, Copy, PartialEq)]
pub struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u32,
    pub memory_factor: u32,
    pub extra_megabytes: u32,
    pub is_confirmed: bool,
}

impl Allowance {
    pub const NONE: Self = Self {
        time_factor: 1,
        extra_seconds: 0,
        memory_factor: 1,
        extra_megabytes: 0,
        is_confirmed: true,
    };
    pub const JVM: Self = Self {
        time_factor: 2,
        extra_seconds: 1,
        memory_factor: 2,
        extra_megabytes: 16,
        ..Self::NONE
    };
    pub const SCRIPT: Self =
        Self { time_factor: 3, extra_seconds: 2, memory_factor: 2, ..Self::NONE };

    pub const fn unconfirmed(self) -> Self {
        Self { is_confirmed: false, ..self }
    }

    pub fn seconds(self, seconds: f64) -> f64 {
        seconds * f64::from(self.time_factor) + f64::from(self.extra_seconds)
    }

    pub fn megabytes(self, megabytes: u32) -> u32 {
        megabytes * self.memory_factor + self.extra_megabytes
    }
}
