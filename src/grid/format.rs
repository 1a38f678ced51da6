//! Dungeons to text.

use std::fmt;

use crate::Dungeon;

/// Writes dungeons as judges do: an empty line after each level, and `0 0 0` at the end.
///
/// ```
/// let dungeons = dungeon_escape::parse("2 1 2 S. #E").dungeons;
/// assert_eq!(dungeon_escape::format(&dungeons), "2 1 2\nS.\n\n#E\n\n0 0 0\n");
/// ```
pub fn format(dungeons: &[Dungeon]) -> String {
    dungeons.iter().map(Dungeon::to_string).collect::<String>() + "0 0 0\n"
}

impl fmt::Display for Dungeon {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (size, cells) = (self.size(), self.cells());
        writeln!(formatter, "{size}")?;
        for row in 1..=size.levels() * size.rows() {
            formatter.write_str(&cells[(row - 1) * size.columns()..row * size.columns()])?;
            formatter.write_str(if row % size.rows() == 0 { "\n\n" } else { "\n" })?;
        }
        Ok(())
    }
}
