//! The list of shapes. A new shape is one file beside this one, named below and in `Shape`.

mod anvil;
mod any;
mod bar;
mod diamond;
mod diamond_grid;
mod endless;
mod endless_triangle;
mod grid;
mod heptagon;
mod hex;
mod octagram;
mod pentagon;
mod pyramid;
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
    bar::Bar,
    pyramid::Pyramid,
    pentagon::Pentagon,
    heptagon::Heptagon,
    octagram::Octagram,
    anvil::Anvil,
    endless_triangle::EndlessTriangle,
}
