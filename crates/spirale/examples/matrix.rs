//! Writes a message into a matrix in spiral order, and reads it back.

use spirale::{Error, Grid, table};

fn main() -> Result<(), Error> {
    let grid = Grid::new(4, 5)?;
    let mut matrix = ['.'; 4 * 5];
    table::fill(grid, &mut matrix, "round and round".chars())?;
    for row in matrix.chunks(5) {
        println!("{}", String::from_iter(row));
    }
    println!("{}", table::read(grid, &matrix)?.collect::<String>());
    Ok(())
}
