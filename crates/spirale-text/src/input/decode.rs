//! From UTF-16, CP949 and other encodings to UTF-8.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::Error;
use crate::lang::Lang;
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

/// UTF-16, UTF-8, or the older encoding that fits best. `reader` settles a close call.
pub fn guess_encoding(bytes: &[u8], reader: Lang) -> &'static Encoding {
    if let Some(encoding) = utf16_of(bytes) {
        return encoding;
    }
    let Err(error) = std::str::from_utf8(bytes) else { return UTF_8 };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(error.valid_up_to() + SAMPLE)], false);
    detector.guess((reader == Lang::Ko).then_some(b"kr"), Utf8Detection::Allow)
}

/// As its users call it.
pub fn encoding_name(encoding: &'static Encoding) -> String {
    encoding.name().replace("EUC-KR", "CP949")
}

/// For text that is only shown or searched: what cannot be decoded becomes `�`. Learners' older
/// sources are mostly in CP949, whoever checks them.
pub fn lenient_text(bytes: &[u8]) -> Cow<'_, str> {
    guess_encoding(bytes, Lang::Ko).decode(bytes).0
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
