//! Loads the tiles around a player, nearest first, a few in each frame.

use spirale::{Endless, Spiral};

const TILES_PER_FRAME: usize = 7;

fn main() {
    let spiral = Endless::default().around((120, -45));
    let mut waiting = spiral.rings(0..=2).indices();
    let total = waiting.end;

    // The range of indices is all the state there is to keep between frames.
    while !waiting.is_empty() {
        let mut walk = spiral.walk(waiting);
        for tile in walk.by_ref().take(TILES_PER_FRAME) {
            print!("{tile} ");
        }
        println!("{}/{total}", total - walk.remaining());
        waiting = walk.indices();
    }
}
