//! Reads a number of minutes in the forms that languages and locales print.
//!
//! | Text | Value |
//! |---|---|
//! | `1063`, `1,063`, `1.063`, `1'063` | 1063 |
//! | `6.0`, `6,0`, `6.000` | 6 |
//! | `6,000`, `6e+03` | 6000 |
//! | `2.5` | Unreadable, because minutes are whole |

use crate::check::Claim;

const THOUSANDS_SEPARATORS: [char; 6] = [',', '.', '\'', '_', '\u{A0}', '\u{202F}'];

/// The number at the start of `text`, and the text after it.
pub fn read_number(text: &str) -> Option<(Claim, &str)> {
    let (mut number, mut rest) = (String::new(), text);
    take_digits_after(&["-", ""], &mut rest, &mut number)?;
    while let Some((digits, after)) = thousands_group(rest).filter(|_| !text.starts_with('0')) {
        number += digits;
        rest = after;
    }
    take_digits_after(&[".", ","], &mut rest, &mut number);
    take_digits_after(&["e+", "e-", "e", "E+", "E-", "E"], &mut rest, &mut number);
    Some((whole_value(&number).map_or(Claim::Unreadable, Claim::Minutes), rest))
}

/// If `rest` starts with one of the prefixes and then digits, moves both to the end of `number`.
fn take_digits_after(prefixes: &[&str], rest: &mut &str, number: &mut String) -> Option<()> {
    let (_, after) = prefixes.iter().find_map(|prefix| split_digits(rest.strip_prefix(prefix)?))?;
    *number += &rest[..rest.len() - after.len()];
    *rest = after;
    Some(())
}

/// A separator and exactly three digits. The decimals of `6.000` and `1.063e3` are not a group.
fn thousands_group(text: &str) -> Option<(&str, &str)> {
    let (digits, after) = split_digits(text.strip_prefix(THOUSANDS_SEPARATORS)?)?;
    (digits.len() == 3 && !text.starts_with(".000") && !after.starts_with(['e', 'E']))
        .then_some((digits, after))
}

/// The digits at the start of `text`, if there are any, and the text after them.
fn split_digits(text: &str) -> Option<(&str, &str)> {
    let count = text.bytes().take_while(u8::is_ascii_digit).count();
    (count > 0).then(|| text.split_at(count))
}

/// `None` for a fraction, or a number too large for any counter. It does without `f64`, whose parser has large
/// tables that every user would download.
fn whole_value(number: &str) -> Option<i64> {
    let (decimal, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = decimal.split_once(['.', ',']).unwrap_or((decimal, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
    [whole, fraction].concat().parse::<i64>().ok()?.checked_mul(10_i64.checked_pow(zeros)?)
}
