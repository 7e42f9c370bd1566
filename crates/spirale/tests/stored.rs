//! What users have saved. The texts here are never edited: every release must read them.
#![cfg(feature = "serde")]

mod naive;

use serde_json::{from_str, to_string};
use spirale::{AnySpiral, Bar, Cell, Clipped, Grid, Hex, Rect, Spiral, Walk};

const GRID_WALK: &str = r#"{"spiral":{"shape":"square","layout":{"grid":{"rows":2,"cols":3,
"corner":"top-left","turn":"cw","winding":"inward"}}},"indices":{"start":4,"end":6}}"#;
const HEX_SCAN: &str = r#"{"spiral":{"shape":"hex","layout":{"endless":{"first":"right",
"turn":"ccw","centre":{"row":0,"col":0}}}},"indices":{"start":1,"end":7},
"within":[{"row":0,"col":0},{"row":1,"col":2}]}"#;
const BAR: &str = r#"{"shape":"square","layout":{"bar":{"first":"right","turn":"ccw",
"centre":{"row":1,"col":2},"wider":4}}}"#;

#[test]
fn saved_scans_resume_and_are_written_as_they_were() {
    let walk: Walk<Grid> = from_str(GRID_WALK).unwrap();
    assert_eq!(to_string(&walk).unwrap(), GRID_WALK.replace('\n', ""));
    assert!(walk.eq([Cell::new(1, 1), Cell::new(1, 0)]));

    let scan: Clipped<Hex> = from_str(HEX_SCAN).unwrap();
    assert_eq!(to_string(&scan).unwrap(), HEX_SCAN.replace('\n', ""));
    assert!(scan.eq([Cell::new(0, 2), Cell::new(1, 1)]));

    assert_eq!(from_str::<Bar>(BAR).unwrap(), Bar::new(4).unwrap().around((1, 2)));
}

#[test]
fn every_spiral_and_any_place_in_a_scan_comes_back() {
    let rect = Rect::new((0, 0), (3, 4)).unwrap();
    for spiral in [naive::endless(Cell::new(2, -1)), naive::grids(5, 5)].concat() {
        assert_eq!(from_str::<AnySpiral>(&to_string(&spiral).unwrap()).unwrap(), spiral);
        let mut scan = spiral.within(rect);
        loop {
            let resumed: Clipped<AnySpiral> = from_str(&to_string(&scan).unwrap()).unwrap();
            assert!(resumed.eq(scan.clone()));
            if scan.next().is_none() {
                break;
            }
        }
        let whole: Walk<AnySpiral> = from_str(&to_string(&spiral.cells()).unwrap()).unwrap();
        assert_eq!(whole.indices(), spiral.cells().indices());
    }
}

#[test]
fn what_would_be_another_spiral_is_refused() {
    assert!(from_str::<Hex>(BAR).unwrap_err().to_string().contains("is no Hex"));
    assert!(from_str::<Walk<Grid>>(&GRID_WALK.replace(":2,", ":0,")).is_err());
    assert!(from_str::<Walk<Hex>>(HEX_SCAN).is_err());
}
