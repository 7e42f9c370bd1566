//! What a driver in `assets/batch` reads and writes.
//!
//! A request is a line, `FUEL NOTES LENGTH [SITE CHOICE]…`, and then `LENGTH` bytes of input. A
//! reply is what the program printed, then [`RESULT`] and a function's result, then [`END`] and a
//! line, `STATUS FUEL_USED`. A note, which may stand anywhere, is [`NOTE`] and a line of fields
//! between tabs: a site's number, and values.

use std::fmt::Write;

const NOTE: u8 = 0x1d;
const END: u8 = 0x1e;
const RESULT: u8 = 0x1f;
/// It must fit in a pipe, on any system.
pub const LONGEST_INPUT: usize = 1 << 14;

#[derive(Clone)]
pub struct Request<'a> {
    pub input: &'a str,
    /// How many rounds of loops, and calls, the run may make.
    pub fuel: u64,
    /// How many notes each site may write.
    pub most_notes: u64,
    /// Sites, and the choice at each. All others keep the learner's code.
    pub switches: &'a [(usize, usize)],
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Status {
    Ended,
    #[default]
    Failed,
    OutOfFuel,
}

#[derive(Clone, Default)]
pub struct Reply {
    pub status: Status,
    pub fuel_used: u64,
    pub output: Vec<u8>,
    pub notes: Vec<Note>,
}

#[derive(Clone)]
pub struct Note {
    pub site: usize,
    pub values: Vec<String>,
}

pub fn written(requests: &[&Request]) -> String {
    let mut text = String::new();
    for Request { input, fuel, most_notes, switches } in requests {
        let _ = write!(text, "{fuel} {most_notes} {}", input.len());
        text.extend(switches.iter().map(|(site, choice)| format!(" {site} {choice}")));
        text.extend(["\n", input]);
    }
    text
}

/// The replies that are whole, and the start of one that is not.
pub fn read(mut bytes: &[u8], is_function: bool) -> (Vec<Reply>, Reply) {
    let mut replies = Vec::new();
    while let Some(end) = memchr::memchr(END, bytes)
        && let Some(line_len) = memchr::memchr(b'\n', &bytes[end..])
    {
        let line = String::from_utf8_lossy(&bytes[end + 1..end + line_len]);
        let (status, fuel_used) = line.trim_end().split_once(' ').unwrap_or_default();
        let status = match status {
            "0" => Status::Ended,
            "2" => Status::OutOfFuel,
            _ => Status::Failed,
        };
        let fuel_used = fuel_used.parse().unwrap_or(0);
        replies.push(Reply { status, fuel_used, ..read_body(&bytes[..end], is_function) });
        bytes = &bytes[end + line_len + 1..];
    }
    (replies, read_body(bytes, is_function))
}

fn read_body(body: &[u8], is_function: bool) -> Reply {
    let mut pieces = body.split(|&byte| byte == NOTE);
    let mut reply = Reply { output: pieces.next().unwrap_or_default().into(), ..Reply::default() };
    for piece in pieces {
        let Some(end) = memchr::memchr(b'\n', piece) else { continue };
        let line = String::from_utf8_lossy(&piece[..end]);
        let mut fields = line.trim_end_matches('\r').split('\t');
        let site = fields.next().and_then(|site| site.parse().ok());
        reply
            .notes
            .extend(site.map(|site| Note { site, values: fields.map(String::from).collect() }));
        reply.output.extend(&piece[end + 1..]);
    }
    if is_function {
        let start = memchr::memrchr(RESULT, &reply.output).map_or(reply.output.len(), |at| at + 1);
        reply.output.drain(..start);
    }
    reply
}
