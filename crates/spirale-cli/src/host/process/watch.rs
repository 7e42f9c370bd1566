//! The time and the memory of a running process and its descendants.

use std::time::{Duration, Instant};

use spirale_tutor::check::host::{Ending, Limits};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Most runs end sooner than this, and are never sampled.
const SAMPLE_EVERY: Duration = Duration::from_millis(30);
/// Finding new descendants reads every process on the machine.
const SAMPLES_TO_A_SEARCH: u32 = 6;
const IDLE: Duration = Duration::from_millis(300);

pub struct Watch {
    system: Option<System>,
    family: Vec<Pid>,
    started: Instant,
    sampled: Instant,
    samples: u32,
    processor_time: Duration,
    last_worked: Instant,
    peak_memory: u64,
}

impl Watch {
    pub fn new(id: u32, started: Instant) -> Self {
        Self {
            system: None,
            family: vec![Pid::from_u32(id)],
            started,
            sampled: started,
            samples: 0,
            processor_time: Duration::ZERO,
            last_worked: started,
            peak_memory: 0,
        }
    }

    pub fn peak_memory(&self) -> u64 {
        self.peak_memory
    }

    pub fn breach(&mut self, limits: Limits) -> Option<Ending> {
        if self.sampled.elapsed() >= SAMPLE_EVERY {
            self.sample();
        }
        // A busy machine must not fail a program, so one that is working but has had less than
        // its share of the processor gets longer.
        let elapsed = self.started.elapsed();
        let is_starved = self.processor_time <= limits.time
            && self.processor_time > elapsed / 10
            && self.last_worked.elapsed() < IDLE;
        if self.peak_memory > limits.memory {
            Some(Ending::OutOfMemory)
        } else {
            (elapsed > limits.time * if is_starved { 3 } else { 1 }).then_some(Ending::OutOfTime)
        }
    }

    fn sample(&mut self) {
        self.system = self.system.take().or_else(|| System::new().ok());
        let Some(system) = &mut self.system else { return };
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
        let living = || self.family.iter().filter_map(|&id| system.process(id));
        let worked = Duration::from_millis(living().map(|one| one.accumulated_cpu_time()).sum());
        self.sampled = Instant::now();
        if worked != self.processor_time {
            (self.processor_time, self.last_worked) = (worked, self.sampled);
        }
        self.peak_memory = self.peak_memory.max(living().map(|one| one.memory()).sum());
    }
}
