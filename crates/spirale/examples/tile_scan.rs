//! Loads the tiles around a player, nearest first, a few in each frame.

use spirale::{Cell, Endless};

const TILES_PER_FRAME: usize = 7;
const VIEW_RADIUS: u64 = 3;

fn main() {
    let player = Cell::new(120, -45);
    let mut waiting = Endless::default().around(player).nearest().up_to(VIEW_RADIUS).peekable();

    while waiting.peek().is_some() {
        for tile in waiting.by_ref().take(TILES_PER_FRAME) {
            print!("{tile} ");
        }
        println!();
    }
}
