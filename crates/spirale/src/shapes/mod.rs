//! The list of shapes. A new shape is one file beside this one, named below.

mod any;
mod diamond;
mod diamond_grid;
mod endless;
mod grid;
mod hex;
mod shells;
mod triangle;

any::shapes! {
    endless::Endless,
    grid::Grid,
    diamond::Diamond,
    hex::Hex,
    triangle::Triangle,
    diamond_grid::DiamondGrid,
    shells::Shells,
}
