//! Matching what people type, and quoting it back to them.

use crate::text::{is_invisible, is_unprintable};

/// The share of a word's letters that a slip leaves as they were.
const LEAST_LIKENESS: f64 = 0.6;

/// Whether two keywords or field names differ at most in letter case and surrounding spaces.
pub fn same_keyword(a: &str, b: &str) -> bool {
    a.trim().eq_ignore_ascii_case(b.trim())
}

/// A number with its noun, such as "1 move" or "12,500 positions".
pub fn count(number: impl std::fmt::Display, noun: &str) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    format!("{grouped} {noun}{}", if digits == "1" { "" } else { "s" })
}

/// A character in backticks, or by its code if it cannot be seen.
pub(crate) fn quote_char(character: char) -> String {
    match character {
        '\t' => "a tab".to_owned(),
        _ if is_invisible(character) || is_unprintable(character) || character.is_whitespace() => {
            format!("the invisible character U+{:04X}", u32::from(character))
        }
        _ => format!("`{character}`"),
    }
}

/// Source text in backticks, on one line and cut to a readable length.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let words = text.split_whitespace().take(LONGEST).collect::<Vec<_>>().join(" ");
    let mut shown: String = words
        .chars()
        .map(|c| if is_unprintable(c) { '\u{fffd}' } else { c })
        .take(LONGEST)
        .collect();
    if words.chars().count() > LONGEST {
        shown.push('…');
    }
    format!("`{shown}`")
}

/// Lists choices as "`a`, `b` or `c`".
pub(crate) fn one_of(choices: &[&str]) -> String {
    let quoted: Vec<String> = choices.iter().map(|choice| format!("`{choice}`")).collect();
    match quoted.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => quoted.concat(),
    }
}

/// Lists things as "a, b and c".
pub fn and_list(things: &[impl AsRef<str>]) -> String {
    let things: Vec<&str> = things.iter().map(AsRef::as_ref).collect();
    match things.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => things.concat(),
    }
}

/// The known word that `typed` may be a slip for.
pub(crate) fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.trim().to_lowercase().chars().take(64).collect();
    let likeness = |word: &str| {
        let word = word.to_lowercase();
        let [shorter, longer] =
            if word.len() < typed.len() { [&word, &typed] } else { [&typed, &word] };
        let is_part = shorter.len() >= 4 && longer.contains(shorter.as_str());
        strsim::normalized_damerau_levenshtein(&typed, &word).max(if is_part {
            LEAST_LIKENESS
        } else {
            0.0
        })
    };
    known
        .filter(|word| likeness(word) >= LEAST_LIKENESS)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// Turns `/design/require/0` into "`design.require[0]`".
pub(crate) fn field_name(pointer: &str) -> String {
    let step = |step: &str| match step.parse::<usize>() {
        Ok(index) => format!("[{index}]"),
        Err(_) => format!(".{}", key_of(step)),
    };
    quote(pointer.split('/').skip(1).map(step).collect::<String>().trim_start_matches('.'))
}

/// The JSON pointer to a field of the value at `holder`. A key may hold any character.
pub fn pointer_to(holder: &str, key: &str) -> String {
    format!("{holder}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// The key that one step of a JSON pointer stands for.
pub fn key_of(step: &str) -> String {
    step.replace("~1", "/").replace("~0", "~")
}
