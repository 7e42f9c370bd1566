//! The time and the memory of a running process and its descendants.
//!
//! A program's time is what it worked and what it slept. Waiting for a busy processor is neither.

use std::time::{Duration, Instant};

use spirale_judge::host::{Ending, Limits};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::system;

/// Most runs end sooner than this, and are never sampled.
const SAMPLE_EVERY: Duration = Duration::from_millis(30);
/// Finding new descendants reads every process on the machine.
const SAMPLES_TO_A_SEARCH: u32 = 6;
/// A longer gap between two samples means that we were paused, as by Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// A program that has not had its time after so many times the limit never will.
const PATIENCE: u32 = 20;

pub struct Watch {
    system: Option<System>,
    family: Vec<Pid>,
    sampled: Instant,
    samples: u32,
    watched: Duration,
    worked: Duration,
    slept: Duration,
    peak_memory: u64,
    bytes_in_removed_files: u64,
}

impl Watch {
    pub fn new(id: u32) -> Self {
        Self {
            system: None,
            family: vec![Pid::from_u32(id)],
            sampled: Instant::now(),
            samples: 0,
            watched: Duration::ZERO,
            worked: Duration::ZERO,
            slept: Duration::ZERO,
            peak_memory: 0,
            bytes_in_removed_files: 0,
        }
    }

    pub fn peak_memory(&self) -> u64 {
        self.peak_memory
    }

    /// These fill a disk, and no folder lists them.
    pub fn bytes_in_removed_files(&self) -> u64 {
        self.bytes_in_removed_files
    }

    /// `worked` is the system's final count, which lacks the children that were never waited for.
    pub fn time_with(&self, worked: Duration) -> Duration {
        worked.max(self.worked) + self.slept
    }

    pub fn breach(&mut self, limits: Limits) -> Option<Ending> {
        self.sample_if_due();
        if self.peak_memory > limits.memory {
            return Some(Ending::OutOfMemory);
        }
        // Threads that work side by side are not charged twice.
        let time = self.time_with(Duration::ZERO).min(self.watched);
        let is_hopeless = self.watched > limits.time.max(Duration::from_secs(1)) * PATIENCE;
        (time > limits.time || is_hopeless).then_some(Ending::OutOfTime)
    }

    pub fn sample_if_due(&mut self) {
        if self.sampled.elapsed() >= SAMPLE_EVERY {
            self.sample();
        }
    }

    fn sample(&mut self) {
        let gap = self.sampled.elapsed().min(LONGEST_GAP);
        self.sampled = Instant::now();
        self.watched += gap;
        self.system = self.system.take().or_else(|| System::new().ok());
        let Some(system) = &mut self.system else { return self.slept += gap };
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        self.samples += 1;
        if self.samples.is_multiple_of(SAMPLES_TO_A_SEARCH) {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            while let Some((&child, _)) = system.processes().iter().find(|(id, process)| {
                process.parent().is_some_and(|parent| self.family.contains(&parent))
                    && !self.family.contains(id)
            }) {
                self.family.push(child);
            }
        }
        let family = ProcessesToUpdate::Some(&self.family);
        system.refresh_processes_specifics(family, true, nothing.with_memory().with_cpu());
        let living: Vec<&Process> =
            self.family.iter().filter_map(|&id| system.process(id)).collect();
        let worked =
            Duration::from_millis(living.iter().map(|one| one.accumulated_cpu_time()).sum());
        let is_held_up = |one: &&Process| {
            one.status() == ProcessStatus::Stop || system::wants_to_run(one.pid().as_u32())
        };
        if !living.iter().any(is_held_up) {
            self.slept += gap.saturating_sub(worked.saturating_sub(self.worked));
        }
        self.worked = self.worked.max(worked);
        self.peak_memory = self.peak_memory.max(memory_of(&living));
        self.bytes_in_removed_files =
            living.iter().map(|one| system::bytes_in_removed_files(one.pid().as_u32())).sum();
    }
}

/// A forked child shares its parent's pages, and they count once.
fn memory_of(family: &[&Process]) -> u64 {
    let largest = family.iter().map(|one| one.memory()).max().unwrap_or(0);
    let shares = family.iter().filter_map(|one| system::share_of_memory(one.pid().as_u32()));
    if family.len() > 1 { largest.max(shares.sum()) } else { largest }
}
