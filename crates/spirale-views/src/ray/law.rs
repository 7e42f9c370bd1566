//! The quadratic that a line's numbers follow for ever, and the step from which they do.
//!
//! In one wedge of a spiral a number is a quadratic in its row and column, and a line meets a wedge
//! in one stretch. Where rings alternate, that holds for every second step, so even and odd steps
//! are fitted apart, and joined if they agree.

use spirale::Spiral;

use super::Line;
use super::quadratic::Quadratic;
use crate::search::first_where;

pub struct Law {
    /// For even k and for odd k.
    pub quadratics: [Quadratic; 2],
    pub from: i64,
}

impl Law {
    /// `None` if the line has left the spiral by then.
    pub fn of(line: &Line, settled_by: i64) -> Option<Self> {
        let even = settled_by + settled_by % 2;
        let ((of_even, even), (of_odd, odd)) = (strand(line, even)?, strand(line, even + 1)?);
        Some(Self { quadratics: [of_even, of_odd], from: (even.max(odd) - 1).max(0) })
    }

    pub fn single(&self) -> Option<Quadratic> {
        let [even, odd] = self.quadratics;
        (even == odd).then_some(even)
    }
}

/// Among the steps with the parity of `far`: the quadratic, and the first from which it holds.
fn strand(line: &Line, far: i64) -> Option<(Quadratic, i64)> {
    let [a, b, c] = [far, far + 2, far + 4].map(|k| line.number(k).ok());
    let quadratic = Quadratic::through_every_second(far, [a?, b?, c?]);
    let holds = |k| k >= 0 && line.number(k).is_ok_and(|number| quadratic.gives(k, number));
    let wedge = |k| {
        let (spiral, cell) = (line.numbered.spiral, line.cell(k));
        (spiral.side_of(cell), spiral.ring_of(cell) == Some(0))
    };
    let mut from = far;
    while holds(from - 2) {
        // Three points in a wedge fix its quadratic.
        if holds(from - 4) && wedge(from - 4) == wedge(from) {
            let has_left = |back: i128| wedge(from - 2 * back as i64) != wedge(from);
            from -= 2 * (first_where(0, (from / 2 + 1).into(), has_left) as i64 - 1);
        } else {
            from -= 2;
        }
    }
    Some((quadratic, from))
}
