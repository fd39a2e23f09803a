//! Gives a level that leaves its pack the pack's credit and look.

use serde_json::{Value, json};

use super::Reading;
use crate::pack::Pack;

impl Reading {
    /// The level with the pack's author and licence, unless it has its own, and with a `game` that names the pack
    /// and this look of it. The rest of its text stays as it is.
    pub fn credited(&self, pack: &Pack, look: &str) -> Self {
        let header = self.header();
        let fields = [
            ("game", Some(json!(pack.linked(look)))),
            ("licence", pack.licence().filter(|_| header.licence().is_none()).map(Value::from)),
            ("author", pack.author().filter(|_| header.author().is_none()).map(Value::from)),
        ];
        let given = fields.into_iter().filter_map(|(key, value)| Some((key, value?)));
        given.fold(self.clone(), |level, (key, value)| {
            level.with_field(key, &value).unwrap_or(level)
        })
    }

    /// `None` if that would leave the level with errors.
    fn with_field(&self, key: &str, value: &Value) -> Option<Self> {
        let mut text = self.source().text().to_owned();
        match self.json()?.get(key) {
            Some(_) => text.replace_range(self.span_of(&format!("/{key}"))?, &value.to_string()),
            None => {
                text.insert_str(self.span_of("")?.start + 1, &format!("\n  \"{key}\": {value},"));
            }
        }
        Some(Self::new(self.path(), self.source().with_text(text))).filter(|it| !it.has_errors())
    }
}
