//! Moves a microscope's stage over a slide from its middle, one field at a time, with a pause.

use spirale::{Bar, Error, Rect, Spiral};

fn main() -> Result<(), Error> {
    let mut scan = Bar::filling(Rect::new((0, 0), (3, 6))?)?;
    for field in scan.by_ref().take(10) {
        print!("{field} ");
    }

    // These two are all the state there is. With the `serde` feature, the scan itself can be saved.
    let (spiral, waiting) = (scan.spiral(), scan.indices());
    println!("\npaused, with {} fields to go", scan.remaining());

    for run in spiral.walk(waiting).runs() {
        println!("straight from {} to {}", run.first(), run.last());
    }
    Ok(())
}
