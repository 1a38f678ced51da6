//! Reads a number of minutes in the forms that languages and locales print.
//!
//! | Text | Value |
//! |---|---|
//! | `1063`, `1,063`, `1.063`, `1'063` | 1063 |
//! | `6.0`, `6,0`, `6.000` | 6 |
//! | `6,000`, `6e+03` | 6000 |
//! | `2.5` | Unreadable, because minutes are whole |
//!
//! The code does without `f64`, whose parser has large tables that every user would download.

use crate::check::Claim;

const THOUSANDS_SEPARATORS: [char; 6] = [',', '.', '\'', '_', '\u{A0}', '\u{202F}'];

/// Returns the number at the start of `text`, and the text after the number.
pub fn read_number(text: &str) -> Option<(Claim, &str)> {
    let (whole, mut rest) = split_digits(text.strip_prefix('-').unwrap_or(text))?;
    let mut value = append_digits(Some(0), whole);
    while let Some((group, after)) = thousands_group(rest).filter(|_| !whole.starts_with('0')) {
        (value, rest) = (append_digits(value, group), after);
    }
    let (decimals, rest) = digits_after(&[".", ","], rest).unwrap_or(("", rest));
    if let Some((_, rest)) = digits_after(&["e-", "E-"], rest) {
        return Some((Claim::Unreadable, rest));
    }
    let (exponent, rest) = digits_after(&["e+", "E+", "e", "E"], rest).unwrap_or(("0", rest));

    let decimals = decimals.trim_end_matches('0');
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let minutes = || {
        // With more decimals than the exponent, the number is a fraction.
        let zeros = exponent.parse::<u32>().ok()?.checked_sub(decimals.len() as u32)?;
        append_digits(value, decimals)?.checked_mul(sign * 10_i64.checked_pow(zeros)?)
    };
    Some((minutes().map_or(Claim::Unreadable, Claim::Minutes), rest))
}

/// 12 and "34" give 1234. `None` is a number that is too large for any counter.
fn append_digits(value: Option<i64>, digits: &str) -> Option<i64> {
    digits.bytes().try_fold(value?, |value, digit| value.checked_mul(10)?.checked_add((digit - b'0').into()))
}

fn digits_after<'a>(prefixes: &[&str], text: &'a str) -> Option<(&'a str, &'a str)> {
    prefixes.iter().find_map(|prefix| split_digits(text.strip_prefix(prefix)?))
}

/// A group is a separator and exactly three digits. The decimals of `6.000` and `1.063e3` are not a group.
fn thousands_group(text: &str) -> Option<(&str, &str)> {
    let (digits, after) = split_digits(text.strip_prefix(THOUSANDS_SEPARATORS)?)?;
    (digits.len() == 3 && !text.starts_with(".000") && !after.starts_with(['e', 'E']))
        .then_some((digits, after))
}

/// Returns the digits at the start of `text`, if there are any, and the text after the digits.
fn split_digits(text: &str) -> Option<(&str, &str)> {
    let count = text.bytes().take_while(u8::is_ascii_digit).count();
    (count > 0).then(|| text.split_at(count))
}
