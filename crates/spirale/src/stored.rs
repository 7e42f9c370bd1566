//! A walk is stored as what would make it again: its spiral, and the indices still to come.

use core::ops::Range;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Clipped, Rect, Spiral, Walk};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Walk", deny_unknown_fields)]
struct StoredWalk<S> {
    spiral: S,
    indices: Range<u128>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Clipped")]
struct StoredClipped<S> {
    spiral: S,
    indices: Range<u128>,
    within: Rect,
}

impl<S: Spiral + Serialize> Serialize for Walk<S> {
    fn serialize<To: Serializer>(&self, to: To) -> Result<To::Ok, To::Error> {
        StoredWalk { spiral: self.spiral(), indices: self.indices() }.serialize(to)
    }
}

impl<'de, S: Spiral + Deserialize<'de>> Deserialize<'de> for Walk<S> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let StoredWalk { spiral, indices } = StoredWalk::deserialize(from)?;
        Ok(Self::new(spiral, indices))
    }
}

impl<S: Spiral + Serialize> Serialize for Clipped<S> {
    fn serialize<To: Serializer>(&self, to: To) -> Result<To::Ok, To::Error> {
        let (spiral, within, indices) = self.parts();
        StoredClipped { spiral, indices, within }.serialize(to)
    }
}

impl<'de, S: Spiral + Deserialize<'de>> Deserialize<'de> for Clipped<S> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let StoredClipped { spiral, indices, within } = StoredClipped::deserialize(from)?;
        Ok(Self::new(spiral, within, indices))
    }
}
