//! Cuts the grid into *bricks* of 64 cells. A brick is one `u64`, and a move is a mask and a rotation of its bits.
//!
//! Bricks are as near to cubes as the grid allows: 4×4×4 in a cave, 1×8×8 on a flat map, 64×1×1 in a shaft. So a
//! frontier has many cells in each word, whichever way it runs. Bricks of rock pad the rows and the levels, so a
//! move needs no test for the edge.
//!
//! In a brick of 1×8×8, a move east rotates the bits of columns 0 to 6 left by 1. The bits of column 7 cross into
//! column 0 of the next brick, so they rotate right by 7.

use std::array::from_fn;
use std::hint::select_unpredictable;
use std::ops::Range;

use crate::grid::cells::ROCK;
use crate::{Direction, Grid, Size};

/// Some cells of one brick.
#[derive(Clone, Copy)]
pub struct Cells {
    pub brick: usize,
    pub bits: u64,
}

/// Selects some cells of a brick, and says how far their bits rotate when they move.
#[derive(Clone, Copy, Default)]
struct Rotation {
    cells: u64,
    by: u32,
}

impl Rotation {
    #[inline(always)]
    fn of(self, bits: u64) -> u64 {
        (bits & self.cells).rotate_left(self.by)
    }
}

/// How cells move in one direction.
#[derive(Clone, Copy, Default)]
pub struct Step {
    staying: Rotation,
    crossing: Rotation,
    /// What the crossing cells add to the index of their brick.
    stride: isize,
}

impl Step {
    /// Moves the cells that stay in their brick, and drops the other cells.
    #[inline(always)]
    pub fn within(&self, bits: u64) -> u64 {
        self.staying.of(bits)
    }

    /// Moves the cells that leave their brick. Above the first level and below the last, the index is out of range.
    #[inline(always)]
    pub fn across(&self, Cells { brick, bits }: Cells) -> Cells {
        Cells { brick: brick.wrapping_add_signed(self.stride), bits: self.crossing.of(bits) }
    }

    /// Moves a single cell, whether or not it leaves its brick.
    #[inline(always)]
    pub fn of_one(&self, cell: Cells) -> Cells {
        let within = Cells { bits: self.within(cell.bits), ..cell };
        select_unpredictable(within.bits != 0, within, self.across(cell))
    }
}

#[derive(Clone)]
pub struct Bricks {
    /// A word for each brick, with a bit for each open cell.
    pub open: Vec<u64>,
    /// A brick's sides, as powers of two.
    powers: [usize; 3],
    /// How far apart neighbouring cells lie in a word, and neighbouring bricks in `open`.
    bit_strides: [usize; 3],
    strides: [usize; 3],
    /// For each axis and each `n`, the cells of a brick's first `n` layers.
    layers: [[u64; 65]; 3],
    /// The step for each direction.
    steps: [Step; 6],
    /// For each axis, the cells that can move along it: all cells, or no cell if the grid is one cell thick there.
    pub movable: [u64; 3],
}

impl Bricks {
    pub fn of(grid: &Grid) -> Self {
        let powers = best_shape(grid.size);
        let [_, rows, columns] = padded_counts(grid.size, powers);
        let bit_strides = [1 << (powers[1] + powers[2]), 1 << powers[2], 1];
        let (open, strides) = (vec![0; count(grid.size)], [rows * columns, columns, 1]);
        let mut bricks = Self {
            open,
            powers,
            bit_strides,
            strides,
            layers: from_fn(|axis| first_layers(|bit| bit / bit_strides[axis] % (1 << powers[axis]))),
            steps: Default::default(),
            movable: grid.size.sides().map(|side| if side > 1 { !0 } else { 0 }),
        };
        bricks.steps = Direction::ALL.map(|direction| bricks.plan_step(grid.size, direction));
        for (number, cells) in grid.cells.chunks(grid.size.columns()).enumerate() {
            let first = bricks.locate([number / grid.size.rows(), number % grid.size.rows(), 0]);
            for (open, cells) in bricks.open[first.brick..].iter_mut().zip(cells.chunks(1 << powers[2])) {
                *open |=
                    first.bits * cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell != ROCK));
            }
        }
        bricks
    }

    fn plan_step(&self, size: Size, direction: Direction) -> Step {
        let (axis, sign) = (direction.axis(), direction.sign());
        let side = 1 << self.powers[axis];
        let face = if sign < 0 { self.layers[axis][1] } else { !self.layers[axis][side - 1] };
        let rotation =
            |layers: isize| (layers * sign * self.bit_strides[axis] as isize).rem_euclid(64) as u32;
        // No cell leaves a brick that spans the whole grid along this axis.
        let leaving = if size.sides()[axis] > side { face } else { 0 };
        Step {
            staying: Rotation { cells: !face, by: rotation(1) },
            crossing: Rotation { cells: leaving, by: rotation(1 - side as isize) },
            stride: sign * self.strides[axis] as isize,
        }
    }

    #[inline(always)]
    pub fn step(&self, direction: Direction) -> &Step {
        &self.steps[direction as usize]
    }

    /// Returns true if any of the cells is open.
    #[inline(always)]
    pub fn has_open(&self, Cells { brick, bits }: Cells) -> bool {
        self.open.get(brick).is_some_and(|open| open & bits != 0)
    }

    pub fn is_open(&self, cell: [usize; 3]) -> bool {
        self.has_open(self.locate(cell))
    }

    #[inline(always)]
    pub fn locate(&self, cell: [usize; 3]) -> Cells {
        let (mut brick, mut bit) = (0, 0);
        for (axis, place) in cell.into_iter().enumerate() {
            brick += (place >> self.powers[axis]) * self.strides[axis];
            bit += (place & ((1 << self.powers[axis]) - 1)) * self.bit_strides[axis];
        }
        Cells { brick, bits: 1 << bit }
    }

    /// The coordinates of a brick's first cell.
    #[inline(always)]
    pub fn corner(&self, brick: usize) -> [usize; 3] {
        let [level, row, _] = self.strides;
        let counts = [brick / level, brick % level / row, brick % level % row];
        from_fn(|axis| counts[axis] << self.powers[axis])
    }

    /// Selects the cells of the brick at `corner` whose coordinate on `axis` is in `range`.
    #[inline(always)]
    pub fn slab(&self, corner: [usize; 3], axis: usize, range: &Range<usize>) -> u64 {
        let before = |end: usize| self.layers[axis][end.saturating_sub(corner[axis]).min(64)];
        before(range.end) & !before(range.start)
    }
}

/// How many bricks a world of this size has.
pub fn count(size: Size) -> usize {
    padded_counts(size, best_shape(size)).iter().product()
}

/// For each `n`, the bits whose layer is below `n`.
fn first_layers(layer_of: impl Fn(usize) -> usize) -> [u64; 65] {
    let mut layers = [0; 65];
    (0..64).for_each(|bit| layers[layer_of(bit) + 1] |= 1 << bit);
    (1..65).for_each(|n| layers[n] |= layers[n - 1]);
    layers
}

/// Chooses the sides of a brick, as powers of two. The best shape needs few bricks, and has a small sum of sides,
/// because a wave needs about that many rounds to cross a brick.
fn best_shape(size: Size) -> [usize; 3] {
    let shapes =
        (0..=6).flat_map(|levels| (0..=6 - levels).map(move |rows| [levels, rows, 6 - levels - rows]));
    let cost = |&powers: &[usize; 3]| {
        let bricks: u64 = padded_counts(size, powers).iter().map(|&count| count as u64).product();
        bricks * powers.iter().map(|power| 1 << power).sum::<u64>()
    };
    shapes.min_by_key(cost).unwrap_or([2; 3])
}

/// Counts the bricks along each axis. An axis with a single brick needs no padding, because no [`Step`] leaves it.
fn padded_counts(size: Size, powers: [usize; 3]) -> [usize; 3] {
    from_fn(|axis| {
        let count = size.sides()[axis].div_ceil(1 << powers[axis]);
        count + usize::from(axis > 0 && count > 1)
    })
}

#[test]
fn no_shape_of_world_needs_three_bits_a_cell() {
    let sides = || (1..70).chain([129, 257, 4096]);
    for (one, other) in sides().flat_map(|one| sides().map(move |other| (one, other))) {
        let mut sides = [one, other, crate::MAX_CELLS / one / other];
        for _ in 0..3 {
            let size = Size::new(sides[0], sides[1], sides[2]).unwrap();
            assert!(64 * count(size) < 3 * size.cells(), "{size}");
            sides.rotate_left(1);
        }
    }
}
