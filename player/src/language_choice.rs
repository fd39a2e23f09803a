//! Chooses a game's language, and loads it.

use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use gullet_engine::level::Source;
use gullet_engine::pack::{LanguageIdentifier, Pack, parse_language};
use gullet_project::locales::{LANGUAGES, player_translation, translated_languages};
use gullet_project::{PackFiles, language_of, translation_path};

use crate::language::{Catalogue, english_code, set_current};
use crate::pending_file::PendingFile;
use crate::platform;

pub struct LanguageChoice {
    /// The code of the player's own choice. With none, the device and the pack decide.
    pub chosen: Option<String>,
    /// The device's languages, the first choice first.
    pub preferred: Vec<LanguageIdentifier>,
    pack: Option<Arc<Pack>>,
    files: PackFiles,
    /// The choice that the two fields below are for, once there has been one.
    applied: Option<Option<String>>,
    /// The last catalogue stays in use until the next has loaded.
    catalogue: Option<Rc<Catalogue>>,
    loading: Option<(LanguageIdentifier, Vec<(LanguageIdentifier, PendingFile)>)>,
}

impl LanguageChoice {
    /// `files` are those of the pack. It is in English until it is told of a choice or of the device's languages.
    pub fn new(pack: Option<Arc<Pack>>, files: PackFiles) -> Self {
        let (chosen, preferred, applied, catalogue, loading) = Default::default();
        Self { chosen, preferred, pack, files, applied, catalogue, loading }
    }

    fn own_language(&self) -> Option<LanguageIdentifier> {
        self.pack.as_ref()?.language()
    }

    fn translations(&self) -> Vec<LanguageIdentifier> {
        self.files.keys().filter_map(|path| language_of(path)).collect()
    }

    /// Gullet's languages and the pack's: the code of each, and its name.
    pub fn offered(&self) -> Vec<(String, String)> {
        let mut all = Vec::from(LANGUAGES.map(|(code, name)| (code.to_owned(), name.to_owned())));
        for code in
            self.own_language().into_iter().chain(self.translations()).map(|it| it.to_string())
        {
            if all.iter().all(|known| known.0 != code) {
                all.push((code.clone(), code));
            }
        }
        all
    }

    /// A pack that names its language is played in a language that it has all its own words in.
    fn wanted(&self) -> LanguageIdentifier {
        let is_offered = |code: &&str| self.offered().iter().any(|it| it.0 == *code);
        if let Some(chosen) = self.chosen.as_deref().filter(is_offered).and_then(parse_language) {
            return chosen;
        }
        let mut available = match self.own_language() {
            Some(own) => vec![own],
            None => [english_code()].into_iter().chain(translated_languages()).collect(),
        };
        available.extend(self.translations());
        let best =
            negotiate_languages(&self.preferred, &available, None, NegotiationStrategy::Lookup);
        best.first().map_or(&available[0], |it| it).clone()
    }

    fn start_loading(&mut self) {
        let language = self.wanted();
        let alike = |available: Vec<LanguageIdentifier>| -> Vec<LanguageIdentifier> {
            let found =
                negotiate_languages(&[&language], &available, None, NegotiationStrategy::Filtering);
            found.into_iter().cloned().collect()
        };
        let of_pack = alike(self.translations()).into_iter();
        let of_pack =
            of_pack.filter_map(|it| Some((self.files.get(&translation_path(&it))?.clone(), it)));
        let of_player = alike(translated_languages().collect()).into_iter();
        let of_player = of_player.filter_map(|it| Some((player_translation(&it)?, it)));
        let files =
            of_pack.chain(of_player).map(|(file, it)| (it, PendingFile::start(&file))).collect();
        self.loading = Some((language, files));
    }

    /// Makes its language the current one. Returns false until the first has loaded.
    pub fn apply(&mut self) -> bool {
        if self.applied.as_ref() != Some(&self.chosen) {
            self.applied = Some(self.chosen.clone());
            self.start_loading();
        }
        let has_loaded = |(_, files): &mut (_, Vec<(_, PendingFile)>)| {
            files.iter_mut().all(|it| it.1.poll().is_ready())
        };
        if let Some((language, files)) = self.loading.take_if(has_loaded) {
            // A file that does not come is left out.
            let text = |(language, mut file): (_, PendingFile)| match file.poll() {
                Poll::Ready(Some(bytes)) => {
                    Some((language, Source::decode(bytes).text().to_owned()))
                }
                _ => None,
            };
            platform::set_page_language(&language.to_string());
            let texts = files.into_iter().filter_map(text).collect();
            self.catalogue = Some(Rc::new(Catalogue::new(&language, texts, self.pack.as_deref())));
        }
        self.catalogue.iter().for_each(|catalogue| set_current(Rc::clone(catalogue)));
        self.catalogue.is_some()
    }

    /// The code of the language that is in use.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn in_use(&self) -> Option<String> {
        Some(self.catalogue.as_ref()?.language.to_string())
    }
}
