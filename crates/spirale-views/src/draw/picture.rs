//! A picture that is known to fit its format, and is ready to be written.

use std::io::{self, Write};

use spirale_text::error::Result;
use spirale_text::lang::Phrase;
use spirale_text::named::Named;
use spirale_text::{grouped, phrase, refusals};

use super::brief::Brief;
use super::figure::Progress;
use super::scene::Scene;
use super::svg;

/// Viewers and the GIF format stop at this side.
const LONGEST_SIDE: u128 = 65_535;
const MOST_SVG_CELLS: u128 = 250_000;
const LONGEST_TITLE: usize = 200;

refusals! {
    pub enum DrawError {
        TitleTooLong { len: usize } =>
            cause("the title has {len} characters", "제목이 {len}자입니다"),
            fix("shorten it to {LONGEST_TITLE}", "{LONGEST_TITLE}자 이내로 줄이세요");
        NoRoomForTitle =>
            cause("⟦cell 1⟧ has no margin to hold a title",
                  "⟦cell 1⟧에는 제목을 넣을 여백이 없습니다"),
            fix("drop ⟦title⟧, or use ⟦cell 2⟧", "⟦title⟧[을] 빼거나 ⟦cell 2⟧[을] 쓰세요");
        NoRoomForRoute =>
            cause("⟦cell 1⟧ has no room for a route's lines",
                  "⟦cell 1⟧에는 경로를 그릴 자리가 없습니다"),
            fix("use ⟦cell 2⟧ or more, or show its cells with ⟦mark @FILE⟧",
                "⟦cell⟧[을] 2 이상으로 하거나, ⟦mark @FILE⟧[으로] 칸만 표시하세요");
        RouteInAnimation =>
            cause("an animation follows the spiral, and cannot follow a route",
                  "애니메이션은 소용돌이를 따라가므로 ⟦route⟧[을] 쓸 수 없습니다"),
            fix("end the name in .png or .svg", "확장자를 .png나 .svg로 하세요");
        NoRoomForBlanks =>
            cause("⟦blank⟧ leaves numbers out, and these cells are too small to show any",
                  "⟦blank⟧[은] 수를 비워 두는 옵션인데, 칸이 너무 작아서 수가 보이지 않습니다"),
            fix("give a larger ⟦cell⟧, or draw fewer cells",
                "⟦cell⟧[을] 키우거나 칸 수를 줄이세요");
        NotInFont { character: String } =>
            cause("the built-in font has no {character}",
                  "내장 글꼴에 없는 글자입니다: {character}"),
            fix("it has Latin, Greek, Cyrillic and Korean; an SVG takes any title",
                "한글, 로마자, 그리스 문자, 키릴 문자만 들어 있습니다. SVG에는 어떤 제목이든 넣을 \
                 수 있습니다");
        TooManyCells { cells: String, most: String, smaller: Phrase } =>
            cause("the picture has {cells} cells, and an SVG holds {most}",
                  "그림이 {cells}칸인데, SVG에는 {most}칸까지만 담을 수 있습니다"),
            fix("{smaller}", "{smaller}");
        TooManyPixels { size: String, most: String, side: String, smaller: Phrase } =>
            cause("the picture would be {size} pixels, and the limit is {most} pixels and {side} a \
                   side",
                  "그림이 {size}픽셀이 됩니다. 모두 {most}픽셀, 한 변 {side}픽셀까지만 그릴 수 \
                   있습니다"),
            fix("{smaller}", "{smaller}");
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Svg,
    #[cfg(feature = "png")]
    Png,
    #[cfg(feature = "gif")]
    Gif,
}

impl Named for Kind {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("svg", Self::Svg),
        #[cfg(feature = "png")]
        ("png", Self::Png),
        #[cfg(feature = "gif")]
        ("gif", Self::Gif),
    ];
}

struct Room {
    /// Without `--cell`, the cells shrink to keep within this many pixels a side.
    usual_side: u32,
    most_pixels: u128,
    most_bare_pixels: u128,
}

impl Kind {
    fn room(self) -> Room {
        let (usual_side, most_pixels, most_bare_pixels) = match self {
            Self::Svg => (2400, u128::MAX, u128::MAX),
            #[cfg(feature = "png")]
            Self::Png => (2400, 50_000_000, 500_000_000),
            #[cfg(feature = "gif")]
            Self::Gif => (1000, 5_000_000, 5_000_000),
        };
        Room { usual_side, most_pixels, most_bare_pixels }
    }

    fn most_pixels(self, scene: &Scene) -> u128 {
        if scene.is_bare() { self.room().most_bare_pixels } else { self.room().most_pixels }
    }

    fn fits(self, scene: &Scene) -> bool {
        if self == Self::Svg {
            return scene.brief.window.area() <= MOST_SVG_CELLS;
        }
        let (width, height) = scene.size();
        width.max(height) <= LONGEST_SIDE && width * height <= self.most_pixels(scene)
    }
}

pub struct Picture<'a> {
    scene: Scene<'a>,
    kind: Kind,
}

impl<'a> Picture<'a> {
    /// `cell` is a cell's width in pixels.
    pub fn new(brief: &'a Brief, kind: Kind, cell: Option<u32>) -> Result<Self> {
        if let Some(title) = &brief.title {
            check_title(title, cell)?;
            #[cfg(feature = "font")]
            if let Some(missing) = super::font::missing(title).filter(|_| kind != Kind::Svg) {
                let character = spirale_text::quoted(&missing.to_string());
                return Err(DrawError::NotInFont { character }.into());
            }
        }
        if brief.route.is_some() && cell == Some(1) {
            return Err(DrawError::NoRoomForRoute.into());
        }
        if brief.route.is_some() && Kind::from_name("gif") == Some(kind) {
            return Err(DrawError::RouteInAnimation.into());
        }
        let mut scene = match cell {
            Some(cell) => Scene::new(brief, cell)?,
            None => Scene::within(brief, kind.room().usual_side)?,
        };
        if !kind.fits(&scene) {
            return Err(too_large(&scene, kind).into());
        }
        if let Some(blanks) = &brief.blanks {
            if !scene.shows_numbers() {
                return Err(DrawError::NoRoomForBlanks.into());
            }
            scene.blanks = blanks.indices(&brief.numbered, brief.window)?;
        }
        Ok(Self { scene, kind })
    }

    pub fn write(&self, out: &mut impl Write, progress: Progress<'_>) -> io::Result<()> {
        let scene = &self.scene;
        match self.kind {
            Kind::Svg => svg::write(scene, out, progress),
            #[cfg(feature = "png")]
            Kind::Png if scene.is_bare() => super::dots::write_png(scene, out, progress),
            #[cfg(feature = "png")]
            Kind::Png => super::png::write_png(scene, out, progress),
            #[cfg(feature = "gif")]
            Kind::Gif => super::gif::write(scene, out, progress),
        }
    }
}

fn check_title(title: &str, cell: Option<u32>) -> Result {
    let len = title.chars().count();
    if len > LONGEST_TITLE {
        return Err(DrawError::TitleTooLong { len }.into());
    }
    if cell == Some(1) {
        return Err(DrawError::NoRoomForTitle.into());
    }
    Ok(())
}

fn too_large(scene: &Scene, kind: Kind) -> DrawError {
    let largest_cell = |kind: Kind| {
        let fits = |&cell: &u32| Scene::new(scene.brief, cell).is_ok_and(|scene| kind.fits(&scene));
        (1..=scene.cell).rev().find(fits)
    };
    let smaller = match (largest_cell(kind), Kind::from_name("png").and_then(largest_cell)) {
        (Some(cell), _) => phrase!("⟦cell {cell}⟧ would fit", "⟦cell {cell}⟧[으로] 줄이면 됩니다"),
        (None, Some(cell)) => phrase!(
            "a .png with ⟦cell {cell}⟧ would fit",
            ".png 파일에 ⟦cell {cell}⟧[으로] 그리면 됩니다"
        ),
        (None, None) => phrase!(
            "choose a smaller window: a .png with ⟦cell 1⟧ holds 22,360 × 22,360 cells",
            "범위를 줄이세요. .png 파일에 ⟦cell 1⟧[으로] 그리면 22,360 × 22,360칸까지 들어갑니다"
        ),
    };
    if kind == Kind::Svg {
        let (cells, most) = (grouped(scene.brief.window.area()), grouped(MOST_SVG_CELLS));
        return DrawError::TooManyCells { cells, most, smaller };
    }
    let (width, height) = scene.size();
    DrawError::TooManyPixels {
        size: format!("{} × {}", grouped(width), grouped(height)),
        most: grouped(kind.most_pixels(scene)),
        side: grouped(LONGEST_SIDE),
        smaller,
    }
}
