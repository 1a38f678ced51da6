//! Dungeons to text.

use crate::Dungeon;

/// Writes dungeons as judges do: an empty line after each level, and `0 0 0` at the end.
///
/// ```
/// let dungeons = dungeon_escape::parse("2 1 2 S. #E").dungeons;
/// assert_eq!(dungeon_escape::format(&dungeons), "2 1 2\nS.\n\n#E\n\n0 0 0\n");
/// ```
pub fn format(dungeons: &[Dungeon]) -> String {
    let mut text = Vec::new();
    for dungeon in dungeons {
        let [levels, rows, columns] = dungeon.size().sides();
        text.extend_from_slice(format!("{levels} {rows} {columns}\n").as_bytes());
        for level in dungeon.grid.cells.chunks(rows * columns) {
            for row in level.chunks(columns) {
                text.extend_from_slice(row);
                text.push(b'\n');
            }
            text.push(b'\n');
        }
    }
    text.extend_from_slice(b"0 0 0\n");
    String::from_utf8(text).unwrap_or_default()
}
