//! Many short texts in little memory: their bytes, and a byte and a half each to find them.

const PER_BLOCK: usize = 8;
/// The length of a value that is kept apart. Its place in the text holds a `u32` to find it by.
const LONG: u8 = u8::MAX;

#[derive(Default)]
pub struct Values {
    text: Vec<u8>,
    blocks: Vec<Block>,
    long: Vec<Box<[u8]>>,
    len: usize,
}

/// The limit on the input keeps every offset within `u32`.
struct Block {
    start: u32,
    lens: [u8; PER_BLOCK],
}

impl Values {
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn push(&mut self, value: &[u8]) {
        if self.len.is_multiple_of(PER_BLOCK) {
            self.blocks.push(Block { start: self.text.len() as u32, lens: [0; PER_BLOCK] });
        }
        let len = u8::try_from(value.len()).unwrap_or(LONG);
        self.blocks[self.len / PER_BLOCK].lens[self.len % PER_BLOCK] = len;
        self.len += 1;
        if len == LONG {
            self.text.extend((self.long.len() as u32).to_le_bytes());
            self.long.push(value.into());
        } else {
            self.text.extend_from_slice(value);
        }
    }

    #[inline]
    pub fn get(&self, nth: usize) -> &[u8] {
        let (block, slot) = (&self.blocks[nth / PER_BLOCK], nth % PER_BLOCK);
        let stored = |len: u8| if len == LONG { size_of::<u32>() } else { len.into() };
        let start =
            block.start as usize + block.lens[..slot].iter().map(|&len| stored(len)).sum::<usize>();
        match (block.lens[slot], self.text[start..].first_chunk()) {
            (LONG, Some(&id)) => &self.long[u32::from_le_bytes(id) as usize],
            (len, _) => &self.text[start..start + usize::from(len)],
        }
    }
}
