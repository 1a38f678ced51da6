//! The fast path, for a dungeon written as judges write it: one row of `#.SE` on each line.
//!
//! Under the header `1 2 3`, it copies three bytes from each of two lines without looking at them. Then the one pass
//! that finds `S` and `E` also checks that every byte is a cell. If anything is wrong, it gives up, and
//! [`rows`](super::rows) reads the dungeon again and explains the error.

use super::characters::Span;
use super::header::Header;
use super::layout::Layout;
use super::tokens::Tokens;
use crate::grid::cells::{EXIT, OPEN, ROCK, START};
use crate::{Dungeon, Size};

/// Rows are copied in whole pieces of this size; the next row overwrites the excess.
const PIECE: usize = 16;
/// A side below this can take one more digit and still fit in a `u32`.
const MAX_SIDE_BEFORE_DIGIT: u32 = 1 << 28;

/// The next header, if it is three plain numbers alone on the next line that is not empty.
pub fn header(text: &[u8], at: usize) -> Option<Header> {
    let (start, _) = skip_white_space(text, at);
    let (mut sides, mut end) = ([0; 3], start);
    for (axis, side) in sides.iter_mut().enumerate() {
        end += usize::from(axis > 0);
        while let digit @ b'0'..=b'9' = *text.get(end)?
            && *side < MAX_SIDE_BEFORE_DIGIT
        {
            (*side, end) = (*side * 10 + u32::from(digit - b'0'), end + 1);
        }
        let is_separated = if axis < 2 { text[end] == b' ' } else { matches!(text[end], b'\n' | b'\r') };
        if *side == 0 || !is_separated {
            return None;
        }
    }
    Some(Header { sides, span: Span { start, end }, in_comment: false })
}

/// At the top of the text three numbers may be from a web page, so there the next line must also start like a row.
pub fn first_header(text: &[u8]) -> Option<Header> {
    let header = header(text, 0)?;
    let (row, _) = skip_white_space(text, header.span.end);
    let mut opening = text[row..].iter().take(64).take_while(|byte| !matches!(byte, b'\n' | b'\r'));
    opening.all(|cell| [ROCK, OPEN, START, EXIT].contains(cell)).then_some(header)
}

/// Reads the rows after a header into `dungeon`, to reuse its memory. Returns the offset just after the last cell.
/// If it returns `None`, `dungeon` is left in an invalid state.
#[inline(never)]
pub fn dungeon(
    Tokens { text, mut at, in_comment }: Tokens,
    size: Size,
    dungeon: &mut Dungeon,
) -> Option<usize> {
    let (columns, total) = (size.columns(), size.cells());
    if in_comment || total > text.len() - at {
        return None;
    }
    let cells = &mut dungeon.grid.cells;
    if cells.len() < total {
        *cells = vec![0; total + PIECE];
    } else {
        cells.extend_from_slice(&[0; PIECE]);
    }
    let mut layout = Layout::new(size);
    let mut filled = 0;
    while filled < total {
        let (start, line_ends) = skip_white_space(text, at);
        if line_ends == 0 {
            return None;
        }
        layout.add_row(line_ends);
        copy_row(text, start, cells, filled, columns)?;
        (at, filled) = (start + columns, filled + columns);
    }
    let (next, line_ends) = skip_white_space(text, at);
    if line_ends == 0 && next < text.len() || layout.shows_swapped_sides() {
        return None;
    }
    cells.truncate(total);
    dungeon.grid.size = size;
    dungeon.find_ends().ok().map(|()| at)
}

/// Returns the offset after the white space, and the number of line ends in it.
#[inline(always)]
fn skip_white_space(text: &[u8], mut at: usize) -> (usize, usize) {
    if let Some([b'\n', b'!'..=255]) = text.get(at..at + 2) {
        return (at + 1, 1);
    }
    let mut line_ends = 0;
    while let Some(&byte) = text.get(at) {
        if byte == b'\n' {
            line_ends += 1;
        } else if byte > b' ' {
            break;
        } else if byte == b'\r' {
            line_ends += usize::from(text.get(at + 1) != Some(&b'\n'));
        } else if byte != b' ' {
            break;
        }
        at += 1;
    }
    (at, line_ends)
}

/// In WebAssembly a copy of unknown length is a call out of the module, which takes longer than copying
/// a row in pieces.
#[inline(always)]
fn copy_row(text: &[u8], start: usize, cells: &mut [u8], filled: usize, columns: usize) -> Option<()> {
    let mut done = 0;
    while let Some(&piece) = text.get(start + done..)?.first_chunk::<PIECE>() {
        *cells[filled + done..].first_chunk_mut()? = wide::u8x16::from_array(piece).to_array();
        done += PIECE;
        if done >= columns {
            return Some(());
        }
    }
    cells[filled..][..columns].copy_from_slice(text.get(start..start + columns)?);
    Some(())
}
