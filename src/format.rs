//! Dungeons to text.

use crate::Dungeon;

/// Writes dungeons as judges do: an empty line after each level, and `0 0 0` at the end.
///
/// ```
/// let dungeons = dungeon_escape::parse("2 1 2 S. #E").dungeons;
/// assert_eq!(dungeon_escape::format(&dungeons), "2 1 2\nS.\n\n#E\n\n0 0 0\n");
/// ```
pub fn format(dungeons: &[Dungeon]) -> String {
    let mut text = String::new();
    for dungeon in dungeons {
        let [levels, rows, columns] = dungeon.size().sides();
        let mut cells = dungeon.cells();
        text += &format!("{levels} {rows} {columns}\n");
        text.reserve(cells.len() + levels * (rows + 1));
        for _ in 0..levels {
            for _ in 0..rows {
                let row;
                (row, cells) = cells.split_at(columns);
                text += row;
                text.push('\n');
            }
            text.push('\n');
        }
    }
    text + "0 0 0\n"
}
