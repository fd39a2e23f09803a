//! Takes a file through every stage of reading.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::import::{snakebird, snakefall};
use super::pasted::begins_as_json;
use super::{Level, fragment};
use crate::arena::online::Host;
use crate::arena::{Arena, ArenaFile};
use crate::format::{
    Code, Flaw, Header, Kind, MAX_FILE_BYTES, Problem, Report, Schema, Source, Spans, Tally,
    check_merge_is_finished, conform, declared_kind, laid_out, parse, typed,
};
use crate::pack::{LinkedGame, PACK_FILE, Pack};
use crate::puzzle::{Cell, Move, Puzzle, PuzzleFile, parse_moves, place_of_tile};
use crate::reef::{Reef, ReefFile};
use crate::sim::balance::BalanceSettings;
use crate::sim::run_log::RunLog;

/// The fields that every kind of level may have, in order. They say what it is, and not how it plays.
pub const HEADER: [&str; 11] = [
    "$schema", "kind", "version", "id", "name", "order", "author", "licence", "intro", "outro",
    "game",
];

/// All that was learned from one level file.
#[derive(Clone, Debug)]
pub struct Reading {
    path: PathBuf,
    source: Source,
    problems: Vec<Problem>,
    spans: Arc<Spans>,
    content: Content,
}

#[derive(Clone, Debug, Default)]
struct Content {
    kind: Kind,
    header: Header,
    json: Option<Value>,
    puzzle_file: Option<PuzzleFile>,
    level: Option<Level>,
    pack: Option<Pack>,
    game: Option<Box<LinkedGame>>,
}

impl Content {
    fn keep_game(&mut self, game: Option<Box<LinkedGame>>, report: &mut Report) {
        game.iter().for_each(|game| game.check(report));
        self.game = game;
    }
}

impl Reading {
    /// Reads a level. The path is never opened: it names the file and supplies the default name.
    pub fn new(path: impl Into<PathBuf>, source: Source) -> Self {
        let (path, mut report): (PathBuf, _) = (path.into(), Report::new(source.text()));
        // A file that is too broken to say what it is goes by its name.
        let kind = if path.ends_with(PACK_FILE) { Kind::Pack } else { Kind::default() };
        let mut content = Content { kind, ..Content::default() };
        read(&source, &mut content, &mut report);
        let (problems, spans) = report.finish();
        Self { path, source, problems, spans: spans.into(), content }
    }

    /// Reads a level in any format that Gullet knows. A `.json` file, and any other that begins as
    /// JSON does, is read by [`new`](Self::new), and the rest by [`import`](Self::import).
    pub fn any_format(path: impl Into<PathBuf>, source: Source) -> Self {
        let path = path.into();
        if Self::is_json(&path, &source) {
            Self::new(path, source)
        } else {
            Self::import(path, source)
        }
    }

    /// Whether [`any_format`](Self::any_format) reads a file as it is, and does not convert it.
    pub fn is_json(path: &Path, source: &Source) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
            || begins_as_json(source.text())
    }

    /// Reads a level in the Snakebird text format, or from a text that holds a link.
    ///
    /// If it is valid, the reading's [`source`](Self::source) is the level as JSON. If not, the
    /// problems point into the text.
    pub fn import(path: impl Into<PathBuf>, source: Source) -> Self {
        let snakefall = snakefall::find(source.text());
        let (is_snakefall, path): (_, PathBuf) = (snakefall.is_some(), path.into());
        let source = snakefall.filter(|link| link != source.text()).map_or(source, Source::from);
        let (id, mut report) =
            (path.file_stem().unwrap_or_default().to_string_lossy(), Report::new(source.text()));
        let convert = |report: &mut Report| {
            check_size(&source, report)?;
            check_merge_is_finished(report)?;
            if is_snakefall {
                return snakefall::convert(&id, report);
            }
            match fragment::find(source.text()) {
                None => snakebird::convert(&id, report),
                Some(Ok(contents)) => Some(contents.text),
                Some(Err(why)) => {
                    let key = source.text().find("level").unwrap_or(0);
                    report.problem(Code::BadLink, why.to_string()).at_bytes(key..key + 1);
                    None
                }
            }
        };
        match convert(&mut report) {
            Some(json) => Self::new(path, json.into()),
            None => {
                let (problems, spans) = report.finish();
                Self { path, source, problems, spans: spans.into(), content: Content::default() }
            }
        }
    }

    /// The file that was read.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file's text.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The game that the level is for.
    pub fn kind(&self) -> Kind {
        self.content.kind
    }

    /// The level's `id`, or else the file's name.
    pub fn id(&self) -> String {
        self.or_file_name(self.content.header.id.as_deref())
    }

    /// The level's `name`, or else the file's.
    pub fn name(&self) -> String {
        self.or_file_name(self.content.header.name.as_deref())
    }

    /// The fields that every kind of level has.
    pub fn header(&self) -> &Header {
        &self.content.header
    }

    /// The game that it was shared from, if it says.
    pub fn game(&self) -> Option<&LinkedGame> {
        self.content.game.as_deref()
    }

    /// The bytes of the value that a JSON pointer names, or of the nearest that holds it.
    pub(super) fn span_of(&self, pointer: &str) -> Option<Range<usize>> {
        self.spans.nearest(pointer)
    }

    fn or_file_name(&self, given: Option<&str>) -> String {
        let stem = || self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        given.filter(|given| !given.trim().is_empty()).map_or_else(stem, str::to_owned)
    }

    /// Every error and warning, in the order of the text.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Whether any of its problems is an error.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// The level, if the file has no errors.
    pub fn level(&self) -> Option<&Level> {
        self.content.level.as_ref()
    }

    /// The puzzle, if the file is one and has no errors.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Level::Puzzle(puzzle) = self.level()? { Some(puzzle) } else { None }
    }

    /// The arena, if the file is one and has no errors.
    pub fn arena(&self) -> Option<&Arena> {
        if let Level::Arena(arena) = self.level()? { Some(arena) } else { None }
    }

    /// The reef, if the file is one and has no errors.
    pub fn reef(&self) -> Option<&Reef> {
        if let Level::Reef(reef) = self.level()? { Some(reef) } else { None }
    }

    /// A pack's fields, if the file is one and all could be read. It may still have errors.
    pub fn pack(&self) -> Option<&Pack> {
        self.content.pack.as_ref()
    }

    /// How bots try the level out, if it is an arena or a reef and has no errors.
    pub fn balance(&self) -> Option<&BalanceSettings> {
        self.level()?.balance()
    }

    /// Whether it is an arena or a reef that states a goal, even if it has errors.
    pub fn has_goal(&self) -> bool {
        self.json().is_some_and(|json| json["goal"]["reach"].is_string())
    }

    /// The run in a valid config's `design.solution`. It need not win.
    pub fn locked_run(&self) -> Option<RunLog> {
        self.level()?.goal()?;
        self.json()?["design"]["solution"].as_str()?.parse().ok()
    }

    /// It changes with any of the [fields that change play](Self::gameplay_fields), and not with their order.
    pub fn gameplay_fingerprint(&self) -> u32 {
        let mut fields = self.gameplay_fields();
        fields.sort_all_objects();
        crc32fast::hash(fields.to_string().as_bytes())
    }

    /// The fields of an arena or a reef that change how it plays.
    pub fn gameplay_fields(&self) -> Value {
        let mut config = self.json().cloned().unwrap_or_default();
        if let Some(fields) = config.as_object_mut() {
            fields.retain(|key, _| {
                key == "kind"
                    || !HEADER.contains(&key.as_str()) && key != "balance" && key != "design"
            });
        }
        config
    }

    /// Looks for what is certain to spoil an arena or a reef, such as food that cannot be reached.
    /// These are errors to `check`, but do not stop the level from being played.
    pub fn flaws(&self) -> Vec<Problem> {
        let problem = |flaw: Flaw| (Problem::of(flaw.code, flaw.message), flaw.pointer);
        let flaws = |level: &Level| level.flaws().into_iter().chain(super::goal::flaws(level));
        self.at_fields(self.level().into_iter().flat_map(flaws).map(problem))
    }

    /// The known fields that the file states, as tidy JSON, if all could be read. They need not make
    /// a valid level.
    pub fn json(&self) -> Option<&Value> {
        self.content.json.as_ref()
    }

    /// The text of a file with only what play needs, if all fields could be read. It has no comments,
    /// no unknown fields and none of the designer's locks.
    pub fn published_text(&self) -> Option<String> {
        const FOR_DESIGNERS: [&str; 3] = ["$schema", "design", "balance"];
        let mut json = self.json()?.clone();
        json.as_object_mut()?.retain(|key, _| !FOR_DESIGNERS.contains(&key.as_str()));
        Some(laid_out(&json))
    }

    /// A puzzle's fields, if all but optional ones could be read. They need not make a valid puzzle.
    pub fn puzzle_file(&self) -> Option<&PuzzleFile> {
        self.content.puzzle_file.as_ref()
    }

    /// The moves of a valid puzzle's `design.solution`. They need not win.
    pub fn locked_solution(&self) -> Option<Vec<Move>> {
        let text = self.puzzle_file()?.design.as_ref()?.solution.as_ref()?;
        parse_moves(text, self.puzzle()?.start().snakes().len()).ok()
    }

    /// Points a problem that was found later, such as by a search, at a tile in the file.
    pub fn at_tile(&self, mut problem: Problem, cell: Cell) -> Problem {
        problem.cell = Some(cell);
        let (text, (row, column)) = (self.source.text(), place_of_tile(cell));
        self.spans
            .character(text, &row, column)
            .into_iter()
            .for_each(|span| problem.place(text, span));
        problem
    }

    /// Points such a problem at the value that a JSON pointer names, or at the nearest that holds it.
    pub fn at_field(&self, mut problem: Problem, pointer: &str) -> Problem {
        problem.field = Some(pointer.to_owned());
        let text = self.source.text();
        self.spans.nearest(pointer).into_iter().for_each(|span| problem.place(text, span));
        problem
    }

    /// Does that for many problems. Past a hundred of one code, the rest are only counted.
    pub fn at_fields(&self, problems: impl IntoIterator<Item = (Problem, String)>) -> Vec<Problem> {
        let mut tally = Tally::default();
        let listed = problems.into_iter().filter(|(problem, _)| tally.admits(problem));
        let mut placed: Vec<Problem> =
            listed.map(|(problem, pointer)| self.at_field(problem, &pointer)).collect();
        placed.extend(tally.overflow());
        placed
    }

    /// Shows a problem of this file as a compiler would, in ANSI colours if asked.
    pub fn render(&self, problem: &Problem, colour: bool) -> String {
        problem.render(&self.path.to_string_lossy(), self.source.text(), colour)
    }

    /// Shows all of its own [problems](Self::problems) in that way, with no colours.
    pub fn render_all(&self) -> String {
        let snippets: Vec<_> =
            self.problems.iter().map(|problem| self.render(problem, false)).collect();
        snippets.join("\n\n")
    }
}

/// As its path and its source, which are [read again](Reading::any_format) on arrival.
impl Serialize for Reading {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.path.to_string_lossy(), &self.source).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Reading {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (path, source) = <(PathBuf, Source)>::deserialize(deserializer)?;
        Ok(Self::any_format(path, source))
    }
}

/// Sorts levels by kind, then by `order`, then by file name with digits compared as numbers.
pub fn sort_for_play(readings: &mut [Reading]) {
    let order = |reading: &Reading| reading.content.header.order.unwrap_or(f64::INFINITY);
    let name = |reading: &Reading| reading.or_file_name(None).to_lowercase();
    readings.sort_by(|a, b| {
        let by_name = || natord::compare(&name(a), &name(b));
        a.kind()
            .cmp(&b.kind())
            .then(order(a).total_cmp(&order(b)))
            .then_with(by_name)
            .then_with(|| a.path.cmp(&b.path))
    });
}

fn check_size(source: &Source, report: &mut Report) -> Option<()> {
    if source.is_oversized() || source.text().chars().count() > MAX_FILE_BYTES {
        report.problem(Code::Limit, "the file is too large: the limit is 1 MiB").at_file();
        return None;
    }
    Some(())
}

/// Fills in as much of `content` as can be read.
fn read(source: &Source, content: &mut Content, report: &mut Report) -> Option<()> {
    check_size(source, report)?;
    check_merge_is_finished(report)?;
    let root = parse(source.text(), report)?;
    let well_formed = !report.has_errors();
    content.kind = declared_kind(&root, report)?;
    let json = conform(&root, Schema::new(content.kind.schema()), "", report);
    let is_whole = well_formed && report.is_sound("");
    content.json = report.readable_part(json.clone()).filter(|_| well_formed);
    match content.kind {
        Kind::Puzzle => {
            let file: PuzzleFile = typed(json, report)?;
            content.keep_game(file.game.clone(), report);
            (content.header, content.level) =
                (file.header.clone(), file.check(report).map(Box::new).map(Level::Puzzle));
            let readable_part = || serde_json::from_value(content.json.clone()?).ok();
            content.puzzle_file = is_whole.then_some(file).or_else(readable_part);
        }
        Kind::Arena => {
            let file: ArenaFile = typed(json, report)?;
            content.keep_game(file.game.clone(), report);
            (content.header, content.level) =
                (file.header.clone(), file.check(report).map(Level::Arena));
        }
        Kind::Reef => {
            let file: ReefFile = typed(json, report)?;
            content.keep_game(file.game.clone(), report);
            (content.header, content.level) =
                (file.header.clone(), file.check(report).map(Level::Reef));
        }
        Kind::Pack => {
            let pack: Pack = typed(json, report)?;
            pack.check(report);
            content.pack = is_whole.then_some(pack);
        }
    }
    Some(())
}

impl Host {
    /// `None` unless the level is a valid arena.
    pub fn new(reading: &Reading, seed: u64) -> Option<Self> {
        Some(Self::of_arena(reading.arena()?, reading.json()?, seed))
    }
}
