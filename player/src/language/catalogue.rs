//! All the words of one language: a pack's, then Gullet's, and then English for what those lack.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use gullet_engine::pack::{LanguageIdentifier, Pack};
use gullet_project::locales::ENGLISH;
use gullet_project::text_id;
use num_format::{Locale, ToFormattedString};

pub struct Catalogue {
    #[cfg(any(test, target_family = "wasm"))]
    pub language: LanguageIdentifier,
    /// The first that has a message gives it.
    bundles: Vec<FluentBundle<FluentResource>>,
    /// What a pack's own fields put in place of messages, such as the name of its arenas.
    replaced: HashMap<&'static str, String>,
    numbers: Locale,
    plain: RefCell<HashMap<String, &'static str>>,
}

impl Catalogue {
    pub fn english() -> Self {
        Self::new(&english_code(), Vec::new(), None)
    }

    /// `texts` are Fluent files with their languages, the first choice first.
    pub fn new(
        language: &LanguageIdentifier,
        texts: Vec<(LanguageIdentifier, String)>,
        pack: Option<&Pack>,
    ) -> Self {
        let texts = texts.into_iter().chain([(english_code(), ENGLISH.to_owned())]);
        let numbers = Locale::from_name(language.to_string())
            .or(Locale::from_name(language.language.as_str()));
        let mut catalogue = Self {
            #[cfg(any(test, target_family = "wasm"))]
            language: language.clone(),
            bundles: texts.map(bundle).collect(),
            replaced: HashMap::new(),
            numbers: numbers.unwrap_or(Locale::en),
            plain: RefCell::default(),
        };
        catalogue.replaced = pack.map(|pack| catalogue.fields_of(pack)).unwrap_or_default();
        catalogue
    }

    fn fields_of(
        &self,
        Pack { puzzles, arenas, reefs, .. }: &Pack,
    ) -> HashMap<&'static str, String> {
        let lines = [
            ("puzzles-title", &puzzles.title),
            ("puzzles-about", &puzzles.about),
            ("arenas-title", &arenas.title),
            ("arenas-about", &arenas.about),
            ("reefs-title", &reefs.title),
            ("reefs-about", &reefs.about),
            ("reefs-story", &reefs.story),
            ("reefs-story-with-no-shop", &reefs.story),
            ("reefs-restored-story", &reefs.restored_story),
        ];
        let fish = ["reefs-first-fish", "reefs-second-fish", "reefs-third-fish"]
            .into_iter()
            .zip(&reefs.fish);
        let own = lines.into_iter().chain(fish).map(|(id, text)| (id, self.own_text(text)));
        own.filter(|(_, text)| !text.is_empty()).collect()
    }

    /// A message with a fault gives way to the next language's.
    fn find(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        self.bundles.iter().find_map(|bundle| {
            let mut errors = Vec::new();
            let text =
                bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
            errors.is_empty().then(|| text.into_owned())
        })
    }

    pub fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let text = self.replaced.get(id).cloned().or_else(|| self.find(id, arguments));
        let is_checked = cfg!(any(test, debug_assertions));
        assert!(text.is_some() || !is_checked, "the message `{id}` is missing, or lacks a value");
        text.unwrap_or_else(|| id.to_owned())
    }

    pub fn plain(&self, id: &str) -> &'static str {
        let known = self.plain.borrow().get(id).copied();
        known.unwrap_or_else(|| {
            let text = interned(self.format(id, None));
            self.plain.borrow_mut().insert(id.to_owned(), text);
            text
        })
    }

    pub fn own_text(&self, text: &str) -> String {
        let translation = (self.bundles.len() > 1).then(|| self.find(&text_id(text), None));
        translation.flatten().unwrap_or_else(|| text.trim().to_owned())
    }

    pub fn number(&self, number: u64) -> String {
        number.to_formatted_string(&self.numbers)
    }
}

pub fn english_code() -> LanguageIdentifier {
    "en".parse().expect("it is a language's code")
}

fn bundle((language, text): (LanguageIdentifier, String)) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language]);
    // Only the values that need it are isolated, since the marks would also reach the clipboard.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(it)
            if it.options.use_grouping && it.value as u64 as f64 == it.value =>
        {
            Some(super::number(it.value as u64))
        }
        _ => None,
    }));
    bundle.add_builtins().ok();
    bundle.add_resource_overriding(
        FluentResource::try_new(text).unwrap_or_else(|(readable, _)| readable),
    );
    bundle
}

/// Each distinct text is kept once, for as long as the program runs. So labels can be copied freely.
fn interned(text: String) -> &'static str {
    thread_local! {
        static ALL: RefCell<HashSet<&'static str>> = RefCell::default();
    }
    ALL.with_borrow_mut(|all| {
        let kept = all.get(&*text).copied().unwrap_or_else(|| text.leak());
        all.insert(kept);
        kept
    })
}
