//! The open document and the levels beside it. Nothing leaves here unsaved without being asked.

use std::path::{Path, PathBuf};

use gullet_engine::level::{Reading, bundled};
use gullet_solver::files;

use crate::document::Document;

/// Something that puts the open document away.
#[derive(Clone)]
pub enum Departure {
    New,
    Open(PathBuf),
    /// One of `Workspace::levels`.
    Listed(usize),
    Quit,
}

/// What the designer is being asked. Each says what happens once the document is safe.
pub enum Question {
    SaveFirst(Departure),
    OpenWhich { path: String },
    SaveWhere { path: String, then: Option<Departure> },
    Replace { path: PathBuf, then: Option<Departure> },
}

pub struct Workspace {
    pub document: Document,
    /// Where `levels` are from, unless they are the built-in ones.
    pub folder: Option<PathBuf>,
    pub levels: Vec<Reading>,
    pub question: Option<Question>,
    /// Why the last thing that was asked for did not happen.
    pub error: Option<String>,
    pub has_quit: bool,
}

impl Workspace {
    pub fn open(path: Option<&Path>) -> Result<Self, String> {
        let (document, levels) = (Document::blank(), bundled());
        let mut workspace =
            Self { document, folder: None, levels, question: None, error: None, has_quit: false };
        workspace
            .depart(path.map_or(Departure::Listed(0), |path| Departure::Open(path.to_owned())));
        workspace.error.take().map_or(Ok(workspace), Err)
    }

    /// Whether one of `levels` is the one that is open.
    pub fn is_open(&self, level: &Reading) -> bool {
        match (&self.folder, self.document.file()) {
            (None, None) => level.path().file_name() == self.document.reading().path().file_name(),
            (_, file) => file == Some(level.path()),
        }
    }

    pub fn request(&mut self, departure: Departure) {
        if self.document.has_unsaved_work() {
            self.question = Some(Question::SaveFirst(departure));
        } else {
            self.depart(departure);
        }
    }

    /// Goes ahead, whatever is unsaved.
    pub fn depart(&mut self, departure: Departure) {
        (self.question, self.error) = (None, None);
        match departure {
            Departure::New => self.document = Document::blank(),
            Departure::Listed(index) if self.folder.is_none() => {
                self.document = Document::without_file(&self.levels[index]);
            }
            Departure::Listed(index) => {
                self.depart(Departure::Open(self.levels[index].path().to_owned()));
            }
            Departure::Open(path) if path.is_dir() => {
                self.list(path);
                self.document = Document::blank();
                self.error = self
                    .levels
                    .first()
                    .map(|first| first.path().to_owned())
                    .and_then(|first| self.open_file(&first).err());
            }
            Departure::Open(path) => self.error = self.open_file(&path).err(),
            Departure::Quit => self.has_quit = true,
        }
    }

    fn open_file(&mut self, path: &Path) -> Result<(), String> {
        let is_text =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        let reading = if is_text { files::import(path) } else { files::read(path) }
            .map_err(|error| error.to_string())?;
        // Neither of these has a text that the editor could mend and save.
        if reading.source().is_oversized() || (is_text && reading.puzzle().is_none()) {
            let snippets: Vec<String> =
                reading.problems().iter().take(5).map(|p| reading.render(p, false)).collect();
            return Err(format!("cannot open {}\n\n{}", path.display(), snippets.join("\n\n")));
        }
        self.document =
            if is_text { Document::imported(&reading) } else { Document::from_file(reading) };
        Ok(())
    }

    fn list(&mut self, folder: PathBuf) {
        self.levels = files::read_all(&folder).0;
        self.folder = Some(folder);
    }

    /// The folder to suggest in a dialog: the document's, or else that of the listed levels.
    fn suggested_folder(&self) -> PathBuf {
        let listed = self.folder.as_ref().map(|folder| {
            self.levels.first().and_then(|level| level.path().parent()).unwrap_or(folder)
        });
        let own = self.document.reading().path().parent().filter(|own| *own != Path::new(""));
        let folder = own.or(listed).unwrap_or(Path::new(""));
        std::env::current_dir().unwrap_or_default().join(folder)
    }

    pub fn ask_what_to_open(&mut self) {
        self.question = Some(Question::OpenWhich {
            path: self.suggested_folder().join("").display().to_string(),
        });
    }

    pub fn ask_where_to_save(&mut self, then: Option<Departure>) {
        let path = self.suggested_folder().join(self.document.file_name()).display().to_string();
        self.question = Some(Question::SaveWhere { path, then });
    }

    pub fn save(&mut self, then: Option<Departure>) {
        match self.document.file().map(Path::to_owned) {
            Some(path) => self.write(&path, then),
            None => self.ask_where_to_save(then),
        }
    }

    /// Adds `.json` if it is missing, and asks before replacing another file.
    pub fn save_as(&mut self, mut path: PathBuf, then: Option<Departure>) {
        if !path.is_dir()
            && !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
        {
            path.add_extension("json");
        }
        let own = self.document.file().and_then(|file| file.canonicalize().ok());
        if path.is_file() && path.canonicalize().ok() != own {
            self.question = Some(Question::Replace { path, then });
        } else {
            self.write(&path, then);
        }
    }

    /// If this fails, the question that led to it stays, and so does the document.
    pub fn write(&mut self, path: &Path, then: Option<Departure>) {
        // A level in the list is known by the path that it has there.
        let listed = self.folder.as_ref().and_then(|folder| {
            Some(folder.join(path.strip_prefix(std::path::absolute(folder).ok()?).ok()?))
        });
        if let Err(error) = self.document.save_as(listed.unwrap_or_else(|| path.to_owned())) {
            self.error = Some(format!("cannot save {}: {error}", path.display()));
            return;
        }
        // Saving a new file shifts the list, so a level in it is held by its path from here on.
        let then = then.map(|departure| match departure {
            Departure::Listed(index) if self.folder.is_some() => {
                Departure::Open(self.levels[index].path().to_owned())
            }
            other => other,
        });
        (self.question, self.error) = (None, None);
        self.folder.take().into_iter().for_each(|folder| self.list(folder));
        then.into_iter().for_each(|departure| self.depart(departure));
    }
}
