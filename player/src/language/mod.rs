//! Puts what a player reads into their language.
//!
//! Every word has an id in `locales/en.ftl`. `tr("id")` gives words that take no values, `tr!("id", count = 3)` gives
//! others, and `message!` keeps an id and its values to be put into words later. All of them ask the catalogue that
//! was last made current on this thread, so that each label need not be passed one.

mod catalogue;

mod message;

use std::cell::RefCell;
use std::rc::Rc;

pub use catalogue::{Catalogue, english_code};

pub use message::{Argument, Message};

thread_local! {
    static ENGLISH: Rc<Catalogue> = Rc::new(Catalogue::english());
    static CURRENT: RefCell<Rc<Catalogue>> = RefCell::new(ENGLISH.with(Rc::clone));
}

/// Has all later messages come from this catalogue.
pub fn set_current(catalogue: Rc<Catalogue>) {
    CURRENT.set(catalogue);
}

fn current() -> Rc<Catalogue> {
    CURRENT.with_borrow(Rc::clone)
}

/// The words of a message that takes no values.
pub fn tr(id: &str) -> &'static str {
    current().plain(id)
}

/// A [`Message`] from an id and named values.
macro_rules! make_message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Message::new($id, vec![$((stringify!($name), $crate::language::Argument::from($value))),*])
    };
}
pub(crate) use make_message as message;

/// The same, in words at once.
macro_rules! translate {
    ($($all:tt)*) => {
        $crate::language::message!($($all)*).to_string()
    };
}
pub(crate) use translate as tr;

/// Words that a designer wrote, as their pack translates them. With no translation they stay as they are.
pub fn own_text(text: &str) -> String {
    current().own_text(text)
}

/// With the language's marks between thousands.
pub fn number(number: impl TryInto<u64>) -> String {
    current().number(number.try_into().unwrap_or(u64::MAX))
}

/// Two sentences on one line.
pub fn sentences(first: impl Into<Argument>, second: impl Into<Argument>) -> String {
    translate!("sentences", first = first.into(), second = second.into())
}

/// Such as "a, b, c".
pub fn list(things: impl IntoIterator<Item = String>) -> String {
    things
        .into_iter()
        .reduce(|first, second| translate!("list", first = first, second = second))
        .unwrap_or_default()
}

/// Such as "a, b and c".
pub fn and_list(mut things: Vec<String>) -> String {
    match things.pop() {
        Some(last) if !things.is_empty() => translate!("both", first = list(things), second = last),
        last => last.unwrap_or_default(),
    }
}

/// Such as "a or b". `None` if there is nothing to choose from.
pub fn or_list(things: impl IntoIterator<Item = String>) -> Option<String> {
    things.into_iter().reduce(|first, second| translate!("either", first = first, second = second))
}

/// For the editor, which stays in English while it plays a game in another language.
pub fn in_english<T>(words: impl FnOnce() -> T) -> T {
    let earlier = CURRENT.replace(ENGLISH.with(Rc::clone));
    let result = words();
    CURRENT.set(earlier);
    result
}
