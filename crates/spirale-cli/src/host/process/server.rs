//! A runtime that stays up. For each line that it reads, it runs the program afresh on the streams
//! of its room, and answers with a line: the exit status, and the peak memory in bytes.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use spirale_judge::host::{Ending, Limits, Run};

use super::launch::{Launch, TICK};
use super::room::{Room, STDOUT};
use super::watch::Watch;
use crate::interrupt::Guard;

pub struct Server {
    _clean_up: Guard,
    launch: Launch,
    child: Child,
    requests: ChildStdin,
    answers: Receiver<String>,
}

impl Server {
    pub fn start(launch: &Launch, room: &Room, limits: Limits) -> io::Result<Self> {
        let mut command = launch.command(room, limits)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let ((mut child, _), _clean_up) = launch.spawn(&mut command, limits)?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (requests, out) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, answers) = mpsc::channel();
        let lines = BufReader::new(out).lines().map_while(Result::ok);
        std::thread::Builder::new()
            .spawn(move || lines.map_while(|line| sender.send(line).ok()).count())?;
        Ok(Self { _clean_up, launch: launch.clone(), child, requests, answers })
    }

    /// `None` for anything but a clean end within the limits. Only a fresh process can say more.
    pub fn run(&mut self, room: &Room, input: &str, limits: Limits) -> Option<Run> {
        room.reset(input).ok()?;
        let (started, mut watch) = (Instant::now(), Watch::new(self.child.id()));
        self.requests.write_all(b"\n").ok()?;
        let answer = loop {
            let answer = self.answers.recv_timeout(TICK);
            watch.sample_if_due();
            let is_over = started.elapsed() > limits.time || watch.peak_memory() > limits.memory;
            match answer {
                _ if is_over || self.launch.flood(room, limits, &watch).is_some() => return None,
                Err(RecvTimeoutError::Timeout) => {}
                answer => break answer.ok()?,
            }
        };
        let memory: u64 = answer.trim_end().strip_prefix("0 ")?.parse().ok()?;
        let output = room.start_of(STDOUT, limits.output);
        (memory <= limits.memory).then(|| Run { output, ..Run::ended(Ending::Exited(0)) })
    }
}
