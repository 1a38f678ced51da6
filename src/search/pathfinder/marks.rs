//! What a wave knows about the 64 cells of a brick.
//!
//! Each fact is a bit mask, with a bit for each cell. Even the move by which a cell was entered, a number of
//! three bits, is spread over three words, so that one `|` records it for many cells.

/// A move as a wave sees it: along an axis, and either ahead (toward the other end) or back.
#[derive(Clone, Copy)]
pub struct Entry {
    pub axis: usize,
    pub is_back: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub visited: u64,
    /// The cells that were visited in this round, and whose free moves are still to be made.
    pub queued: u64,
    /// The cells of this round whose free moves are made. Their other moves wait for the next round.
    pub expanded: u64,
    /// Words 0 and 1 hold the two bits of `axis + 1`, and word 2 holds `is_back`. All three are 0 for an origin.
    entered: [u64; 3],
}

impl Marks {
    /// Marks the unvisited cells among `bits` as visited by this move, and returns those cells.
    #[inline(always)]
    pub fn enter(&mut self, bits: u64, Entry { axis, is_back }: Entry) -> u64 {
        let new = bits & !self.visited;
        self.visited |= new;
        let code = axis + 1;
        for (word, is_set) in self.entered.iter_mut().zip([code % 2 == 1, code / 2 == 1, is_back]) {
            *word |= if is_set { new } else { 0 };
        }
        new
    }

    /// Returns the move into the cell at `bit`, or `None` for an origin.
    #[inline(always)]
    pub fn entry(&self, bit: u64) -> Option<Entry> {
        let has = |word: usize| self.entered[word] & bit != 0;
        let axis = (usize::from(has(0)) + 2 * usize::from(has(1))).checked_sub(1)?;
        Some(Entry { axis, is_back: has(2) })
    }

    /// Returns the cells that were visited before this round.
    pub fn earlier(&self) -> u64 {
        self.visited & !(self.queued | self.expanded)
    }
}
