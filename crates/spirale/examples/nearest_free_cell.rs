//! Finds where to drop an item: the free cell of a map that is nearest to `@`.

use spirale::{Cell, Endless, Error, Rect};

const MAP: [&[u8]; 4] = [b"..######", b"########", b"####@##.", b"#.######"];

fn main() -> Result<(), Error> {
    let map = Rect::new((0, 0), (3, 7))?;
    let is_free = |cell: &Cell| MAP[cell.row as usize][cell.col as usize] == b'.';

    // `within` keeps every cell on the map, and ends the search if the map is full.
    match Endless::default().around((2, 4)).nearest().within(map).find(is_free) {
        Some(cell) => println!("nearest free cell: {cell}"),
        None => println!("the map is full"),
    }
    Ok(())
}
