//! Mends an answer that another program's message has split.
//!
//! `system("pause")` prints at once, while the last answers still wait in the output buffer. If the buffer was last
//! written in the middle of an answer, the message lands inside that answer:
//!
//! ```text
//! Escaped in 1Press any key . . .     becomes     Press any key . . .
//! 2 minute(s).                                    Escaped in 12 minute(s).
//! ```

use super::lines::lines;
use super::phrases::phrases;
use crate::Answer;

/// The message may move the end of an answer down by this many lines.
const MAX_MORE_LINES: usize = 3;
/// The judge's line is never longer than this many bytes.
const MAX_ANSWER_LENGTH: usize = 32;
/// Fewer bytes inside an answer are probably a mistake in its wording.
const MIN_MESSAGE_LENGTH: usize = 16;

/// Returns the mended text, or `None` if the first line that only starts like an answer is not a split answer.
pub fn mend_split_answer(text: &str) -> Option<String> {
    let starts_like_answer = |line: &str| line.starts_with(['E', 'T']);
    let first = lines(text).position(|line| starts_like_answer(line) && line.parse::<Answer>().is_err())?;
    let mut near: Vec<_> = lines(text).skip(first).take(1).collect();
    near.extend(
        lines(text).skip(first + 1).take_while(|line| !starts_like_answer(line)).take(MAX_MORE_LINES),
    );
    let (count, mended) =
        (1..=near.len()).find_map(|count| Some((count, mend(&near[..count].join("\n"))?)))?;
    let (before, after) = (lines(text).take(first), lines(text).skip(first + count));
    Some(before.chain([mended.as_str()]).chain(after).collect::<Vec<_>>().join("\n"))
}

/// Returns the message and then the answer, if `text` is the head of an answer, a message, and the answer's tail.
fn mend(text: &str) -> Option<String> {
    let mut lengths = (1..MAX_ANSWER_LENGTH)
        .rev()
        .flat_map(|head| (0..MAX_ANSWER_LENGTH).rev().map(move |tail| (head, tail)));
    lengths.find_map(|(head_length, tail_length)| {
        let (head, rest) = text.split_at_checked(head_length)?;
        let (message, tail) = rest.split_at_checked(rest.len().checked_sub(tail_length)?)?;
        // If the message starts a new line, `lines` may have trimmed a space from the head.
        let joined = ["", " "].map(|space| [head, space, tail].concat());
        let answer = joined.into_iter().find(|joined| joined.parse::<Answer>().is_ok())?;
        // A whole answer with other words on its line is a fault of wording.
        let is_split = !text.ends_with(&answer) && (!tail.is_empty() || message.ends_with('\n'));
        // The words of a Korean or a Chinese Windows are not UTF-8, and arrive as replacement characters.
        let has_words =
            message.contains(|character: char| character.is_alphabetic() || character == '\u{FFFD}');
        let is_message =
            has_words && message.len() >= MIN_MESSAGE_LENGTH && phrases(message).next().is_none();
        (is_split && is_message).then(|| format!("{}\n{answer}", message.trim()))
    })
}
