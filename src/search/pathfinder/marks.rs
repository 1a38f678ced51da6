//! What a wave knows about the 64 cells of a brick.
//!
//! Each fact is a bit mask, with a bit for each cell. Even the move by which a cell was entered, a number of
//! three bits, is spread over three words, so that one `|` records it for many cells.

/// A move as a wave sees it: along an axis, and ahead on its course or back.
#[derive(Clone, Copy)]
pub struct Entry {
    pub axis: usize,
    pub is_back: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub visited: u64,
    /// Two parts of `visited`. [`wave`](super::wave) explains the states.
    pub queued: u64,
    pub expanded: u64,
    /// The two bits of an entry's axis plus one, and whether it was back. An origin has none of them.
    entered: [u64; 3],
}

impl Marks {
    /// Marks those of `bits` that are not visited yet, and gives them.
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

    /// How the cell at `bit` was entered, or `None` for an origin.
    #[inline(always)]
    pub fn entry(&self, bit: u64) -> Option<Entry> {
        let has = |word: usize| self.entered[word] & bit != 0;
        let axis = (usize::from(has(0)) + 2 * usize::from(has(1))).checked_sub(1)?;
        Some(Entry { axis, is_back: has(2) })
    }

    /// The cells that were visited before this round.
    pub fn earlier(&self) -> u64 {
        self.visited & !(self.queued | self.expanded)
    }
}
