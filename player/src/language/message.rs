//! Something to tell a player, which is put into words only when it is shown.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use unicode_bidi::{BidiClass, bidi_class};

/// So a message that is made before a language has loaded is still shown in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value in a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// It chooses among plural forms.
    Number(f64),
    Text(String),
    Message(Message),
}

impl Message {
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id, arguments }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Text(text) => isolated(text.clone()).into(),
            Argument::Message(message) => message.to_string().into(),
        };
        let arguments: FluentArgs =
            self.arguments.iter().map(|(name, it)| (*name, value(it))).collect();
        f.write_str(&super::current().format(self.id, Some(&arguments)))
    }
}

/// A name in Arabic or Hebrew is marked off, so that it does not turn the sentence round it.
fn isolated(text: String) -> String {
    let is_right_to_left =
        text.chars().any(|it| matches!(bidi_class(it), BidiClass::R | BidiClass::AL));
    if is_right_to_left { format!("\u{2068}{text}\u{2069}") } else { text }
}

macro_rules! from_numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
from_numbers!(u8, u16, u32, u64, usize, f32);

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
