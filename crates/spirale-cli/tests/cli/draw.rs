use std::collections::HashSet;
use std::fs;
use std::io::Cursor;

use spirale::{Cell, Diamond, Endless, Hex, Spiral, Triangle};

use crate::naive::{self, RIGHT};
use crate::run::run_in;

type Colour = [u8; 3];

const PAPER: Colour = [255; 3];
const FIRST_MARK: Colour = [0xe6, 0x9f, 0x00];

#[derive(Clone)]
struct Image {
    width: usize,
    pixels: Vec<Colour>,
}

impl Image {
    fn at(&self, (x, y): (f32, f32)) -> Colour {
        self.pixels[y as usize * self.width + x as usize]
    }
}

fn drawn(arguments: &str, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, &format!("draw {arguments} -o a.{extension}")).done();
    fs::read(folder.path().join(format!("a.{extension}"))).unwrap()
}

fn png(arguments: &str) -> Image {
    let mut decoder = png::Decoder::new(Cursor::new(drawn(arguments, "png")));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let pixels =
        bytes.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]);
    Image { width: frame.width as usize, pixels: pixels.collect() }
}

/// Each frame as it is seen, and its delay.
fn gif(arguments: &str) -> Vec<(Image, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(Cursor::new(drawn(arguments, "gif"))).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = Image { width, pixels: vec![[0; 3]; width * usize::from(decoder.height())] };
    let show = |frame: gif::Frame| {
        let [left, top, stride] = [frame.left, frame.top, frame.width].map(usize::from);
        for (nth, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            screen.pixels[(top + nth / stride) * width + left + nth % stride] =
                [pixel[0], pixel[1], pixel[2]];
        }
        (screen.clone(), frame.delay)
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

struct Label {
    text: String,
    at: (f32, f32),
}

/// The texts of one colour in an SVG.
fn labels(arguments: &str, colours: &[&str]) -> Vec<Label> {
    let svg = String::from_utf8(drawn(arguments, "svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| {
        node.has_tag_name("text") && colours.contains(&node.attribute("fill").unwrap())
    });
    let label = |node: roxmltree::Node| {
        let [x, y] = ["x", "y"].map(|name| node.attribute(name).unwrap().parse().unwrap());
        Label { text: node.text().unwrap().into(), at: (x, y) }
    };
    texts.map(label).collect()
}

/// Each number in the picture, the cell that the axes' labels give it, and a point on its tile.
fn numbered_cells(arguments: &str) -> Vec<(u128, Cell, (f32, f32))> {
    let axes = labels(arguments, &["#5c6570"]);
    let (rows, cols): (Vec<_>, Vec<_>) = axes.iter().partition(|label| label.at.0 == axes[0].at.0);
    let nearest = |labels: &[&Label], distance: &dyn Fn(&Label) -> f32| {
        labels
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap()
            .text
            .parse()
            .unwrap()
    };
    let numbers =
        labels(arguments, &["#16191d", "#000000"]).into_iter().filter_map(|Label { text, at }| {
            let row = nearest(&rows, &|label| (label.at.1 - at.1).abs());
            let col = nearest(&cols, &|label| (label.at.0 - at.0).abs());
            Some((text.parse().ok()?, Cell::new(row, col), (at.0 - 7.0, at.1 - 29.0)))
        });
    numbers.collect()
}

fn is_prime(number: u128) -> bool {
    number > 1 && (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor))
}

fn assert_drawn_as(spiral: impl Spiral, region: &str, count: usize) {
    let arguments = format!("{region} --cell 64 --mark primes");
    let cells = numbered_cells(&arguments);
    assert_eq!(cells.len(), count, "{region}");
    let (still, (animated, _)) = (png(&arguments), gif(&arguments).pop().unwrap());
    assert_eq!((still.width, still.pixels.len()), (animated.width, animated.pixels.len()));
    for (number, cell, point) in cells {
        assert_eq!(spiral.index_of(cell), Some(number - 1), "{region}");
        assert_eq!(still.at(point) == FIRST_MARK, is_prime(number), "{region}: {number}");
        assert_eq!(animated.at(point), still.at(point), "{region}: {number}");
    }
}

#[test]
fn all_three_formats_put_the_librarys_numbers_in_their_cells() {
    assert_drawn_as(Endless::default(), "window -3 -2 2 4", 42);
    assert_drawn_as(Diamond::default(), "window -2 -2 2 2 --shape diamond", 25);
    assert_drawn_as(Hex::default(), "window -2 -4 2 4 --shape hex", 23);
    assert_drawn_as(Triangle::new(5).unwrap(), "grid 5 --shape triangle", 15);
}

#[test]
fn a_gif_fills_in_order_and_rests_at_the_end() {
    let arguments = "grid 3 4 --outward --cell 64";
    let frames = gif(arguments);
    assert_eq!(frames.len(), 13);
    for (number, _, point) in numbered_cells(arguments) {
        let filled_in =
            frames.iter().position(|(image, _)| image.at(point) != frames[0].0.at(point));
        assert_eq!(filled_in, Some(number as usize));
    }
    assert!(frames[12].1 >= 5 * frames[11].1);
    assert_eq!(gif("grid 30 --cell 4").len(), 1 + 59, "a large one goes run by run");
}

#[test]
fn ulams_spiral_is_one_pixel_a_cell_in_two_colours() {
    let numbers = naive::numbers(naive::endless(RIGHT, false), [-40, -50, 40, 52]).concat();
    for start in [1, 41] {
        let image = png(&format!("window -40 -50 40 52 --mark primes --cell 1 --start {start}"));
        assert_eq!((image.width, HashSet::<&Colour>::from_iter(&image.pixels).len()), (103, 2));
        let primes = numbers.iter().map(|number| is_prime((number - 1 + start) as u128));
        assert!(image.pixels.iter().map(|&pixel| pixel != PAPER).eq(primes));
    }
}

#[test]
fn primes_are_exact_just_below_two_to_the_64() {
    // The published largest primes of 64 bits are 2⁶⁴ less 59, 83 and 95.
    let image = png(&format!("grid 1 100 --start {} --mark primes --cell 1", u64::MAX - 99));
    let marked = (0..100).filter(|&nth| image.pixels[nth] != PAPER).map(|nth| 100 - nth);
    assert_eq!(Vec::from_iter(marked), [95, 83, 59]);
}

#[test]
fn each_mark_picks_its_numbers_with_or_without_margins() {
    for (mark, expected) in [
        ("squares", &[1, 4, 9, 16][..]),
        ("triangular", &[1, 3, 6, 10, 15]),
        ("multiples:7", &[7, 14]),
        ("12", &[12]),
    ] {
        let image = png(&format!("grid 1 16 --mark {mark} --cell 1"));
        assert_eq!(Vec::from_iter((1..=16).filter(|nth| image.pixels[nth - 1] != PAPER)), expected);
        let marked = labels(&format!("grid 4 --mark {mark}"), &["#000000"]);
        assert_eq!(
            Vec::from_iter(marked.iter().map(|label| label.text.parse::<usize>().unwrap())),
            expected
        );
    }
}

#[test]
fn a_title_stays_text_and_small_cells_lose_their_numbers() {
    let texts =
        labels("grid 40 --cell 5 --title '<b>&\" 달팽이' --mark primes", &["#16191d", "#000000"]);
    assert_eq!(Vec::from_iter(texts.iter().map(|label| &label.text)), ["<b>&\" 달팽이", "primes"]);
}

#[test]
fn the_dark_theme_has_dark_paper() {
    assert_eq!(png("grid 2").pixels[0], PAPER);
    assert!(png("grid 2 --theme dark").pixels[0].iter().all(|&level| level < 40));
}

fn numbers_shown(arguments: &str) -> Vec<i64> {
    labels(arguments, &["#16191d"]).iter().map(|label| label.text.parse().unwrap()).collect()
}

#[test]
fn a_worksheet_leaves_out_the_numbers_asked_for_and_the_same_each_time() {
    assert_eq!(numbers_shown("grid 3 --blank all"), [0; 0]);
    assert_eq!(numbers_shown("grid 3 --blank 2,4-6,9"), [1, 3, 7, 8]);
    assert_eq!(numbers_shown("grid 2 3 --start -3 --blank -3..-2,1"), [-1, 0, 2]);
    let [some, fewer] = [40, 70].map(|share| numbers_shown(&format!("grid 10 --blank {share}%")));
    assert_eq!((some.len(), fewer.len()), (60, 30));
    assert!(fewer.iter().all(|number| some.contains(number)));
    assert_eq!(numbers_shown("grid 4 --shape triangle --blank 50%").len(), 5);
    assert_eq!(drawn("grid 10 --blank 40%", "png"), drawn("grid 10 --blank 40%", "png"));
    // Nothing in it depends on the numbers that are left out.
    assert_eq!(drawn("grid 4 --blank all", "svg"), drawn("grid 4 --blank all --start 50", "svg"));

    let folder = tempfile::tempdir().unwrap();
    for (blank, words) in
        [("10", "not in the"), ("101%", "100%"), ("5-2", "10-15"), ("1 --cell 6", "--cell")]
    {
        run_in(&folder, &format!("draw grid 3 --blank {blank} -o a.png")).refused(&[words]);
    }
}

#[test]
fn the_path_and_the_axes_can_be_left_out() {
    let count = |options: &str, tag: &str| {
        String::from_utf8(drawn(&format!("grid 3 {options}"), "svg")).unwrap().matches(tag).count()
    };
    assert_eq!([count("", "<polygon"), count("--no-path", "<polygon")], [8, 0]);
    assert_eq!([count("", "<text"), count("--no-axes", "<text")], [9 + 6, 9]);
}

#[test]
fn the_words_round_the_cells_grow_with_them() {
    let sizes = |cell: u32| {
        let svg = drawn(&format!("grid 4 --title Snail --mark primes --cell {cell}"), "svg");
        let svg = String::from_utf8(svg).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let sizes = document.descendants().filter_map(|node| node.attribute("font-size"));
        Vec::from_iter(sizes.map(|size| size.parse::<f32>().unwrap()))
    };
    let (small, large) = (sizes(50), sizes(200));
    assert_eq!([small.len(), large.len()], [1 + 8 + 1 + 16; 2]);
    assert!(small.iter().zip(large).all(|(small, large)| (large / small - 4.0).abs() < 0.05));
}
