//! Makes a user's text safe to show, so that no character is invisible or controls the terminal.

const MAX_CHARACTERS: usize = 100;

/// Invisible characters appear as their code points, and a long text is shortened.
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for (count, character) in text.chars().enumerate() {
        if count == MAX_CHARACTERS {
            return shown + "…";
        } else if is_invisible(character) || character.is_whitespace() && character != ' ' {
            shown += &code_point(character);
        } else {
            shown.push(character);
        }
    }
    shown
}

pub fn code_point(character: char) -> String {
    format!("<U+{:04X}>", character as u32)
}

pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character as u32, 0xAD | 0x34F | 0x61C | 0x115F | 0x1160 | 0x180B..=0x180F | 0x200B..=0x200F
            | 0x2028..=0x202E | 0x2060..=0x206F | 0x2800 | 0x3164 | 0xE000..=0xF8FF | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0
            | 0xFFF9..=0xFFFF | 0xE0000..)
}
