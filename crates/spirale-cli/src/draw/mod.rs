//! Pictures: one scene, and a writer for each file format.

mod dots;
mod figure;
mod font;
mod gif;
mod margins;
mod raster;
mod scene;
mod svg;
mod theme;

use std::io::{BufWriter, Write};
use std::path::Path;

use crate::error::{Result, grouped, quoted, quoted_path, refuse};
use crate::output::{Destination, Progress, extension};
pub use scene::{Scene, Subject};
pub use svg::escaped;
pub use theme::Theme;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Svg,
    Png,
    Gif,
}

/// Viewers and the GIF format stop at this side.
const LONGEST_SIDE: u128 = 65_535;
const MOST_SVG_CELLS: u128 = 250_000;

impl Kind {
    pub fn of(path: &Path) -> Result<Self> {
        match extension(path).as_str() {
            "svg" => Ok(Self::Svg),
            "png" => Ok(Self::Png),
            "gif" => Ok(Self::Gif),
            _ => {
                refuse!("{} is not named like a picture", quoted_path(path); "end the name in .svg, .png or .gif")
            }
        }
    }

    fn most_pixels(self, scene: &Scene) -> u128 {
        match self {
            Self::Svg => u128::MAX,
            Self::Png if scene.is_bare() => 500_000_000,
            Self::Png => 50_000_000,
            Self::Gif => 5_000_000,
        }
    }

    fn fits(self, scene: &Scene) -> bool {
        let (width, height) = scene.size();
        let sides_fit = self == Self::Svg || width.max(height) <= LONGEST_SIDE;
        let cells_fit = self != Self::Svg || scene.subject.window.area() <= MOST_SVG_CELLS;
        sides_fit && cells_fit && width.saturating_mul(height) <= self.most_pixels(scene)
    }
}

pub fn draw(subject: &Subject, cell: Option<u32>, path: &Path) -> Result {
    let kind = Kind::of(path)?;
    if subject.title.is_some() && cell == Some(1) {
        refuse!("--cell 1 has no margin to hold a title"; "drop --title, or use --cell 2");
    }
    if kind != Kind::Svg
        && let Some(missing) = subject.title.as_deref().and_then(font::missing)
    {
        refuse!("the built-in font has no {}", quoted(&missing.to_string()); "it has Latin, Greek, Cyrillic and Korean; an SVG takes any title");
    }
    let scene = Scene::new(
        subject,
        cell.unwrap_or_else(|| subject.natural_cell(if kind == Kind::Gif { 1000 } else { 2400 })),
    );
    check_size(&scene, kind)?;

    let mut file = Destination::open(Some(path))?;
    let progress = Progress::new(100, true);
    let mut out = BufWriter::with_capacity(1 << 16, &mut file);
    match kind {
        Kind::Svg => svg::write(&scene, &mut out)?,
        Kind::Png if scene.is_bare() => dots::write_png(&scene, &mut out, &progress)?,
        Kind::Png => raster::write_png(&scene, &mut out, &progress)?,
        Kind::Gif => gif::write(&scene, &mut out, &progress)?,
    }
    out.flush()?;
    drop(out);
    file.finish()
}

fn check_size(scene: &Scene, kind: Kind) -> Result {
    if kind.fits(scene) {
        return Ok(());
    }
    let largest_cell = |kind: Kind| {
        (1..=scene.cell).rev().find(|&cell| kind.fits(&Scene::new(scene.subject, cell)))
    };
    let fix = match (largest_cell(kind), largest_cell(Kind::Png)) {
        (Some(cell), _) => format!("--cell {cell} would fit"),
        (None, Some(cell)) => format!("a .png with --cell {cell} would fit"),
        (None, None) => {
            "choose a smaller window: a .png with --cell 1 holds 22,360 × 22,360 cells".into()
        }
    };
    if kind == Kind::Svg {
        refuse!("the picture has {} cells, and an SVG holds {}", grouped(scene.subject.window.area()), grouped(MOST_SVG_CELLS); "{fix}");
    }
    let (width, height) = scene.size();
    refuse!("the picture would be {} × {} pixels, and the limit is {} pixels and {} a side",
        grouped(width), grouped(height), grouped(kind.most_pixels(scene)), grouped(LONGEST_SIDE); "{fix}")
}
