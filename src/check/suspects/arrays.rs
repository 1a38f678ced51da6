//! The arrays of a simulated program, and the index of a cell in them.

use super::model::Coordinates;

/// An array that is cleared in constant time, with a generation counter: each value is stored with the generation
/// in which it was set, and clearing starts a new generation.
#[derive(Default)]
pub struct Array<T> {
    items: Vec<(u32, T)>,
    generation: u32,
}

impl<T: Copy + Default> Array<T> {
    pub fn new(length: usize) -> Self {
        Self { items: vec![(0, T::default()); length], generation: 1 }
    }

    pub fn clear(&mut self) {
        self.generation += 1;
    }

    /// An `index` of `None` is outside the array, where nothing is ever set.
    pub fn get(&self, index: Option<usize>) -> Option<T> {
        let (generation, value) = self.items[index?];
        (generation == self.generation).then_some(value)
    }

    pub fn set(&mut self, index: Option<usize>, value: T) {
        if let Some(index) = index {
            self.items[index] = (self.generation, value);
        }
    }
}

/// The shape of a one-dimensional array that holds a dungeon, with `padding` more cells on every side.
#[derive(Clone, Copy)]
pub struct Shape {
    pub sides: Coordinates,
    pub padding: i32,
}

impl Shape {
    pub fn unpadded(sides: Coordinates) -> Self {
        Self { sides, padding: 0 }
    }

    pub fn contains(self, cell: Coordinates) -> bool {
        (0..3).all(|axis| (-self.padding..self.sides[axis] + self.padding).contains(&cell[axis]))
    }

    pub fn index(self, cell: Coordinates) -> i32 {
        let [level, row, column] = cell.map(|coordinate| coordinate + self.padding);
        let [_, rows, columns] = self.padded_sides();
        (level * rows + row) * columns + column
    }

    pub fn cell(self, index: i32) -> Coordinates {
        let [_, rows, columns] = self.padded_sides();
        [index / columns / rows, index / columns % rows, index % columns].map(|padded| padded - self.padding)
    }

    fn padded_sides(self) -> Coordinates {
        self.sides.map(|side| side + 2 * self.padding)
    }
}
