//! Checks that a file is in the judges' exact format.
//!
//! The parser forgives a byte-order mark, CRLF, lower case and a missing empty line. Right programs do not,
//! so a teacher's test file must be byte for byte what [`format`](crate::format()) writes.

use crate::text::numbers::counted;
use crate::text::visible::visible;

/// The first place where a file is not in the judges' format. Places count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
#[non_exhaustive]
pub struct Violation {
    /// What is wrong there.
    pub message: String,
    /// The line of that place.
    pub line: usize,
    /// The column of that place.
    pub column: usize,
}

/// Checks that a file is exactly as judges write it, with one `E` to a dungeon and no side above `max_side`.
///
/// ```
/// use dungeon_escape::validate;
///
/// assert_eq!(validate("1 1 2\nSE\n\n0 0 0\n", 30), Ok(()));
/// assert_eq!(validate("1 1 2\nSE\n0 0 0\n", 30).unwrap_err().line, 3);
/// ```
pub fn validate(file: impl AsRef<[u8]>, max_side: usize) -> Result<(), Violation> {
    let text = String::from_utf8_lossy(file.as_ref());
    let mut lines = Lines { rest: &text, line: "", number: 0 };
    if [&b"\xEF\xBB\xBF"[..], b"\xFF\xFE", b"\xFE\xFF"].iter().any(|mark| file.as_ref().starts_with(mark)) {
        let message = "The file begins with a byte-order mark. Save it as ASCII, or as UTF-8 without one.";
        return Err(Violation { message: message.into(), line: 1, column: 1 });
    }
    while let Some(sides) = lines.header(max_side)? {
        lines.dungeon(sides)?;
    }
    if lines.rest.is_empty() {
        return Ok(());
    }
    let message = "Nothing may follow the line \"0 0 0\".";
    Err(Violation { message: message.into(), line: lines.number + 1, column: 1 })
}

struct Lines<'a> {
    rest: &'a str,
    /// The current line, without its line end.
    line: &'a str,
    number: usize,
}

impl Lines<'_> {
    /// Returns the three sides, or `None` for "0 0 0".
    fn header(&mut self, max_side: usize) -> Result<Option<[usize; 3]>, Violation> {
        const WANTED: &str = "a header such as \"3 4 5\", or \"0 0 0\"";
        self.begin(WANTED)?;
        if self.line.starts_with("0 0 0") {
            return self.end("0 0 0".len()).map(|()| None);
        }
        let (mut sides, mut at) = ([0; 3], 0);
        for (side, gap) in sides.iter_mut().zip(["", " ", " "]) {
            let rest = self.line[at..].strip_prefix(gap).ok_or_else(|| self.unexpected(at, WANTED))?;
            let digits = &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()];
            at += gap.len();
            if digits.is_empty() {
                return Err(self.unexpected(at, WANTED));
            }
            *side = digits.parse().ok().filter(|side| (1..=max_side).contains(side)).ok_or_else(|| {
                self.violation(at, format!("A side must be from 1 to {max_side}, not {}.", visible(digits)))
            })?;
            if digits.starts_with('0') {
                return Err(self.violation(at, "A side has a leading zero.".into()));
            }
            at += digits.len();
        }
        self.end(at).map(|()| Some(sides))
    }

    fn dungeon(&mut self, [levels, rows, columns]: [usize; 3]) -> Result<(), Violation> {
        let (header, mut lacking) = (self.number, vec!['S', 'E']);
        for level in 1..=levels {
            for row in 1..=rows {
                self.row(columns, &format!("row {row} of {rows} in level {level}"), &mut lacking)?;
            }
            let wanted = format!("an empty line after the {} of level {level}", counted(rows, "row"));
            self.begin(&wanted)?;
            if !self.line.trim().is_empty() {
                return Err(self.unexpected(0, &wanted));
            }
            self.end(0)?;
        }
        let lacks =
            |end| Violation { message: format!("This dungeon has no {end}."), line: header, column: 1 };
        lacking.first().map_or(Ok(()), |end| Err(lacks(end)))
    }

    fn row(&mut self, columns: usize, wanted: &str, lacking: &mut Vec<char>) -> Result<(), Violation> {
        self.begin(wanted)?;
        let cells = self.line.trim_end();
        if cells.is_empty() || cells.starts_with(|first: char| first.is_ascii_digit()) {
            return Err(self.unexpected(0, wanted));
        }
        for (at, cell) in cells.char_indices().take(columns) {
            let message = match cell {
                '#' | '.' => continue,
                'S' | 'E' if lacking.contains(&cell) => {
                    lacking.retain(|&end| end != cell);
                    continue;
                }
                'S' | 'E' => format!("This is the dungeon's second {cell}. Judges have exactly one."),
                's' | 'e' => format!("\"{cell}\" is in lower case. Judges write S and E in capitals."),
                _ => format!("\"{}\" is not one of # . S E, in {wanted}.", visible(&cell.to_string())),
            };
            return Err(self.violation(at, message));
        }
        if cells.len() != columns {
            let found = counted(cells.chars().count(), "character");
            let message = format!("This row has {found}, but the header says {columns}.");
            return Err(self.violation(cells.len().min(columns), message));
        }
        self.end(columns)
    }

    /// Moves to the next line.
    fn begin(&mut self, wanted: &str) -> Result<(), Violation> {
        (self.line, self.rest) = self.rest.split_at(self.rest.find(['\r', '\n']).unwrap_or(self.rest.len()));
        self.number += 1;
        if self.line.is_empty() && self.rest.is_empty() {
            return Err(self.violation(0, format!("Expected {wanted}, but the file ends.")));
        }
        Ok(())
    }

    /// Passes the line end, which must be here.
    fn end(&mut self, at: usize) -> Result<(), Violation> {
        let message = match (&self.line[at..], self.rest.strip_prefix('\n')) {
            ("", Some(rest)) => {
                self.rest = rest;
                return Ok(());
            }
            ("", None) if self.rest.is_empty() => "The line has no line end.",
            ("", None) => "The line ends in CRLF or CR, as on Windows. Save the file with LF line ends.",
            (spaces, _) if spaces.trim_ascii().is_empty() => "The line ends in spaces or tabs.",
            _ => return Err(self.unexpected(at, "the end of the line")),
        };
        Err(self.violation(at, message.into()))
    }

    fn unexpected(&self, at: usize, wanted: &str) -> Violation {
        let found =
            if self.line.is_empty() { "an empty line".into() } else { format!("\"{}\"", visible(self.line)) };
        self.violation(at, format!("Expected {wanted}, but found {found}."))
    }

    /// The line is ASCII before `at`, so `at` counts columns as well as bytes.
    fn violation(&self, at: usize, message: String) -> Violation {
        Violation { message, line: self.number, column: at + 1 }
    }
}
