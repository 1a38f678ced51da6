//! A simulated program's arrays, and where they keep a place.

use super::model::Place;

/// It is cleared at no cost: a value counts only if it was set in this round.
#[derive(Default)]
pub struct Array<T> {
    slots: Vec<(u32, T)>,
    round: u32,
}

impl<T: Copy + Default> Array<T> {
    pub fn new(length: usize) -> Self {
        Self { slots: vec![(0, T::default()); length], round: 1 }
    }

    pub fn clear_unless(&mut self, is_kept: bool) {
        self.round += u32::from(!is_kept);
    }

    pub fn get(&self, slot: Option<usize>) -> Option<T> {
        let (round, value) = self.slots[slot?];
        (round == self.round).then_some(value)
    }

    pub fn set(&mut self, slot: Option<usize>, value: T) {
        if let Some(slot) = slot {
            self.slots[slot] = (self.round, value);
        }
    }
}

pub fn is_within(place: Place, sides: Place, pad: i32) -> bool {
    (0..3).all(|axis| (-pad..sides[axis] + pad).contains(&place[axis]))
}

pub fn flatten([level, row, column]: Place, [_, rows, columns]: Place, pad: i32) -> i32 {
    ((level + pad) * (rows + 2 * pad) + row + pad) * (columns + 2 * pad) + column + pad
}

pub fn unflatten(index: i32, [_, rows, columns]: Place, pad: i32) -> Place {
    let (rows, columns) = (rows + 2 * pad, columns + 2 * pad);
    [index / columns / rows, index / columns % rows, index % columns].map(|part| part - pad)
}
