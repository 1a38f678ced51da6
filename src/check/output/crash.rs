//! Recognises what a shell, a runtime or an IDE prints when a program ends.
//!
//! Words alone do not show a crash, because a debug line can say `Error: none so far`. The place of the line
//! counts too: a program prints no answer after it has crashed.

/// Only this many lines at each end of the output are searched.
const LINES_SEARCHED: usize = 10_000;

/// How strongly a line suggests a crash.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    /// A line such as `Error: x` or `Killed` counts after the last answer, if an answer is missing.
    Weak,
    /// A line such as `Segmentation fault` counts after the last answer.
    Strong,
    /// The first line of a stack trace counts anywhere, because stderr can overtake buffered answers.
    StackTrace,
}

const STACK_TRACES: [&str; 2] = ["traceback (most recent call", "exception in thread"];
const STRONG_SIGNS: [&str; 10] = [
    "segmentation fault",
    "core dumped",
    "abort trap",
    "bus error",
    "terminate called",
    "stack smashing",
    "panicked at",
    "addresssanitizer",
    "terminated by signal",
    "node:internal",
];
const WEAK_SIGNS: [&str; 3] = ["runtime error", "aborted", "killed"];
const BEFORE_EXIT_STATUS: [&str; 5] =
    ["exit code ", "exited with code=", "exited with code ", "with return value ", "process returned "];

pub fn sign_of_crash(line: &str) -> Option<Sign> {
    let lowercase = line.to_ascii_lowercase();
    let has_any = |signs: &[&str]| signs.iter().any(|sign| lowercase.contains(sign));
    let is_failure = |status: &str| status.starts_with(|first| matches!(first, '-' | '1'..='9'));
    if has_any(&STACK_TRACES) {
        Some(Sign::StackTrace)
    } else if has_any(&STRONG_SIGNS) || exit_status(&lowercase).is_some_and(is_failure) {
        Some(Sign::Strong)
    } else {
        (names_an_error(line) || has_any(&WEAK_SIGNS)).then_some(Sign::Weak)
    }
}

/// Returns true if the line can follow a normal end: an exit status, a pause, a shell's prompt or `-----`.
pub fn is_closing_line(line: &str) -> bool {
    !line.contains(char::is_alphanumeric)
        || line.ends_with(['$', '%', '>'])
        || line.starts_with("Press ")
        || exit_status(&line.to_ascii_lowercase()).is_some()
}

fn exit_status(lowercase: &str) -> Option<&str> {
    BEFORE_EXIT_STATUS.iter().find_map(|words| Some(lowercase.split_once(words)?.1))
}

fn names_an_error(line: &str) -> bool {
    line.contains("Error:") || line.contains("Exception:")
}

/// A crash message, which may take many lines.
pub struct Crash<'a> {
    /// The number of its first line.
    pub start: usize,
    /// The line that says most about the crash.
    pub line: &'a str,
}

/// Searches the lines that hold no answer. `after_answers` is the number of the line after the last answer.
pub fn find_crash<'a>(
    other_lines: impl Iterator<Item = (usize, &'a str)>,
    line_count: usize,
    after_answers: usize,
    is_answer_missing: bool,
) -> Option<Crash<'a>> {
    let signs: Vec<_> = other_lines
        .filter(|&(number, _)| number.min(line_count - number) < LINES_SEARCHED)
        .filter_map(|(number, line)| Some((number, line, sign_of_crash(line)?)))
        .skip_while(|&(number, _, sign)| number < after_answers && sign != Sign::StackTrace)
        .collect();
    if !is_answer_missing && signs.iter().all(|&(.., sign)| sign == Sign::Weak) {
        return None;
    }
    let &(start, ..) = signs.first()?;
    let &(_, line, _) = signs.iter().rfind(|(_, line, _)| names_an_error(line)).or(signs.last())?;
    Some(Crash { start, line })
}
