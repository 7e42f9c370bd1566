//! From UTF-16, CP949 and other encodings to UTF-8.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::Error;
use crate::refusals;

/// An older encoding is guessed from this much, after the first byte that is not UTF-8.
const SAMPLE: usize = 256 << 10;

refusals! {
    pub enum DecodeError {
        Malformed { line: u64, encoding: String } =>
            cause("line {line} is not valid {encoding}",
                  "{line}번째 줄을 {encoding}[으로] 읽을 수 없습니다"),
            fix("save it as UTF-8", "UTF-8로 다시 저장하세요");
    }
}

/// Tells UTF-16 by its byte order mark, or by the zero byte beside an ASCII character.
pub fn utf16_of(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [0xff] | [1..128, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0xfe] | [0, 1..128, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// UTF-16, UTF-8, or the older encoding that fits best.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = utf16_of(bytes) {
        return encoding;
    }
    let Err(error) = std::str::from_utf8(bytes) else { return UTF_8 };
    let start = bytes[..error.valid_up_to()].iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let sample = &bytes[start..bytes.len().min(error.valid_up_to() + SAMPLE)];
    if bytes.starts_with("\u{feff}".as_bytes()) || is_damaged_utf8(&bytes[..start + sample.len()]) {
        UTF_8
    } else if is_everyday_korean(sample) {
        EUC_KR
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, start + sample.len() == bytes.len());
        detector.guess(None, Utf8Detection::Deny)
    }
}

/// No older encoding makes valid UTF-8 of most of its characters by chance.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        broken += chunk.invalid().len();
    }
    whole > 2 * broken
}

/// A few syllables are too little for the detector. Other text that decodes as CP949 gives rare
/// syllables, or none.
fn is_everyday_korean(sample: &[u8]) -> bool {
    let text = EUC_KR.decode_without_bom_handling(sample).0;
    let foreign: String =
        text.trim_end_matches('\u{fffd}').chars().filter(|c| !c.is_ascii()).collect();
    let is_common = |pair: &&[u8]| matches!(pair, [0xb0..=0xc8, 0xa1..=0xff]);
    let common = EUC_KR.encode(&foreign).0.chunks(2).filter(is_common).count();
    common > 0
        && foreign.chars().all(|c| ('가'..='힣').contains(&c))
        && 2 * common >= foreign.chars().count()
}

/// As its users call it.
pub fn encoding_name(encoding: &'static Encoding) -> String {
    encoding.name().replace("EUC-KR", "CP949")
}

/// For text that is only shown or searched: what cannot be decoded becomes `�`.
pub fn lenient_text(bytes: &[u8]) -> Cow<'_, str> {
    guess_encoding(bytes).decode(bytes).0
}

/// Yields UTF-8 without a byte order mark, as soon as its source has any.
pub struct Decoded<R> {
    source: R,
    decoder: Decoder,
    ready: io::Cursor<Vec<u8>>,
    lines: u64,
    ended: bool,
}

impl<R: BufRead> Decoded<R> {
    pub fn new(source: R, encoding: &'static Encoding) -> Self {
        let decoder = encoding.new_decoder_with_bom_removal();
        Self { source, decoder, ready: io::Cursor::default(), lines: 1, ended: false }
    }

    fn decode_more(&mut self) -> io::Result<()> {
        let bytes = self.source.fill_buf()?;
        self.ended = bytes.is_empty();
        self.ready.set_position(0);
        let ready = self.ready.get_mut();
        ready.resize(64 << 10, 0);
        let (result, read, written) =
            self.decoder.decode_to_utf8_without_replacement(bytes, ready, self.ended);
        ready.truncate(written);
        self.source.consume(read);
        self.lines += memchr::memchr_iter(b'\n', ready).count() as u64;
        if let DecoderResult::Malformed(..) = result {
            let encoding = encoding_name(self.decoder.encoding());
            let error = Error::from(DecodeError::Malformed { line: self.lines, encoding });
            return Err(io::Error::new(io::ErrorKind::InvalidData, error));
        }
        Ok(())
    }
}

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while !self.ended && self.ready.fill_buf()?.is_empty() {
            self.decode_more()?;
        }
        self.ready.read(out)
    }
}
