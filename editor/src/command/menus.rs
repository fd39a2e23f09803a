//! The one table of menus, names and shortcuts.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};
use gullet_engine::level::Kind;
use gullet_engine::puzzle::{BUILT_IN_TILES, BuiltInTile, Direction};

use super::{
    Command, ConfigPage, HelpPage, MirrorAxis, ObjectKind, Overlay, Paint, RequirementKind, Tool,
};
use crate::platform;

pub struct MenuItem {
    pub command: Command,
    pub name: &'static str,
    pub keys: KeyboardShortcut,
}

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;
const CONTROL: Modifiers = Modifiers::COMMAND;
const CONTROL_SHIFT: Modifiers = CONTROL.plus(SHIFT);

const fn item(command: Command, name: &'static str, modifiers: Modifiers, key: Key) -> MenuItem {
    MenuItem { command, name, keys: platform::shortcut(KeyboardShortcut::new(modifiers, key)) }
}

/// The bodies have the keys 5 and 7, and each built-in tile has the digit that its row names.
const PAINTS: [MenuItem; 9] = {
    use Key::{Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9};
    let mut paints = [const { item(Command::Paint(Paint::Snake(0)), "Snake", PLAIN, Num5) }; 9];
    paints[6] = item(Command::Paint(Paint::Block(0)), "Block", PLAIN, Num7);
    let mut row = 0;
    while row < BUILT_IN_TILES.len() {
        let BuiltInTile { tile, name, digit, .. } = BUILT_IN_TILES[row];
        let key = [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9][digit - 1];
        paints[digit - 1] = item(Command::Paint(Paint::Tile(tile)), name, PLAIN, key);
        row += 1;
    }
    paints
};

/// Each menu's groups of items.
#[rustfmt::skip]
pub const MENUS: &[(&str, &[&[MenuItem]])] = {
    use {Command as C, Direction::*};
    &[
    ("File", &[&[
        item(C::New(Kind::Puzzle), "New puzzle", CONTROL, Key::N),
        item(C::New(Kind::Arena), "New arena", CONTROL_SHIFT, Key::N),
        item(C::New(Kind::Reef), "New reef", CONTROL.plus(ALT), Key::N),
        item(C::NewProject, "New project…", ALT, Key::P),
        item(C::Open, "Open…", CONTROL, Key::O),
    ], &[
        item(C::Save, "Save", CONTROL, Key::S),
        item(C::SaveAs, "Save as…", CONTROL_SHIFT, Key::S),
    ], &[
        item(C::Duplicate, "Duplicate the level…", CONTROL_SHIFT, Key::D),
        item(C::Rename, "Rename the level…", PLAIN, Key::F2),
        item(C::Trash, "Delete the level", CONTROL_SHIFT, Key::Delete),
        item(C::CopyBuiltIn, "Copy the built-in levels…", CONTROL_SHIFT, Key::B),
        item(C::ZipProject, "Save the project as a zip…", CONTROL_SHIFT, Key::E),
        item(C::DeleteProject, "Delete the project…", ALT.plus(SHIFT), Key::P),
    ], &[
        item(C::Export, "Export…", CONTROL, Key::E),
        item(C::SaveGif, "Save the moves as a GIF…", CONTROL, Key::G),
        item(C::OpenPlaytests, "Add a playtest record…", CONTROL_SHIFT, Key::O),
    ], &[
        item(C::CopyLink, "Copy link", CONTROL, Key::K),
        item(C::CopyDesignLink, "Copy a link with the design", ALT, Key::K),
        item(C::CopySnakefallLink, "Copy a Snakefall link", CONTROL, Key::J),
        item(C::CopyReplayLink, "Copy a link to these moves", CONTROL.plus(ALT), Key::K),
        item(C::Site, "Site for links…", CONTROL_SHIFT, Key::K),
        item(C::GulletSite, "Gullet site…", ALT, Key::G),
    ], &[
        item(C::Close, "Close", CONTROL, Key::W),
        item(C::Quit, "Quit", CONTROL, Key::Q),
    ]]),
    ("Edit", &[&[
        item(C::Undo, "Undo", CONTROL, Key::Z),
        item(C::Redo, "Redo", CONTROL_SHIFT, Key::Z),
    ], &[
        item(C::Cut, "Cut", CONTROL, Key::X),
        item(C::Copy, "Copy", CONTROL, Key::C),
        item(C::Paste, "Paste", CONTROL, Key::V),
        item(C::DuplicateObject, "Duplicate", CONTROL, Key::D),
        item(C::Delete, "Delete", PLAIN, Key::Delete),
    ], &[
        item(C::SelectAll, "Select all", CONTROL, Key::A),
        item(C::Deselect, "Deselect", PLAIN, Key::Escape),
        item(C::Mirror(MirrorAxis::Across), "Mirror left to right", PLAIN, Key::X),
        item(C::Mirror(MirrorAxis::Down), "Mirror top to bottom", PLAIN, Key::Y),
    ], &[
        item(C::Resize(Up, true), "Add a row at the top", ALT, Key::ArrowUp),
        item(C::Resize(Down, true), "Add a row at the bottom", ALT, Key::ArrowDown),
        item(C::Resize(Left, true), "Add a column on the left", ALT, Key::ArrowLeft),
        item(C::Resize(Right, true), "Add a column on the right", ALT, Key::ArrowRight),
        item(C::Resize(Up, false), "Remove the row at the top", ALT.plus(SHIFT), Key::ArrowUp),
        item(C::Resize(Down, false), "Remove the row at the bottom", ALT.plus(SHIFT), Key::ArrowDown),
        item(C::Resize(Left, false), "Remove the column on the left", ALT.plus(SHIFT), Key::ArrowLeft),
        item(C::Resize(Right, false), "Remove the column on the right", ALT.plus(SHIFT), Key::ArrowRight),
    ]]),
    ("View", &[&[
        item(C::Project, "Project", CONTROL, Key::P),
        item(C::NextTab, "Next tab", CONTROL, Key::PageDown),
        item(C::PreviousTab, "Previous tab", CONTROL, Key::PageUp),
        item(C::Text, "The file's text", CONTROL, Key::U),
    ], &[
        item(C::Page(ConfigPage::Map), "Map", CONTROL, Key::Num1),
        item(C::Page(ConfigPage::Tables), "Tables", CONTROL, Key::Num2),
        item(C::Page(ConfigPage::Balance), "Balance", CONTROL, Key::Num3),
    ], &[
        item(C::ZoomIn, "Zoom in", PLAIN, Key::Plus),
        item(C::ZoomOut, "Zoom out", PLAIN, Key::Minus),
        item(C::Fit, "Fit", PLAIN, Key::F),
        item(C::Preview, "3D preview", PLAIN, Key::F3),
    ], &[
        item(C::LightTheme, "Light theme", CONTROL, Key::T),
        item(C::Scale(1), "Larger interface", CONTROL, Key::Plus),
        item(C::Scale(-1), "Smaller interface", CONTROL, Key::Minus),
        item(C::Scale(0), "Usual size", CONTROL, Key::Num0),
    ]]),
    ("Draw", &[&[
        item(C::Tool(Tool::Brush), "Brush", PLAIN, Key::B),
        item(C::Tool(Tool::Line), "Line", PLAIN, Key::L),
        item(C::Tool(Tool::Rectangle), "Rectangle", PLAIN, Key::R),
        item(C::Tool(Tool::Fill), "Fill", PLAIN, Key::G),
        item(C::Tool(Tool::Eraser), "Eraser", PLAIN, Key::E),
        item(C::Tool(Tool::Picker), "Picker", PLAIN, Key::I),
        item(C::Tool(Tool::Select), "Select", PLAIN, Key::S),
        item(C::Tool(Tool::WhatIf), "What if", PLAIN, Key::W),
    ], &PAINTS, &[
        item(C::NextMaterial, "Next wall material", PLAIN, Key::M),
    ], &[
        item(C::NewTile, "New tile…", PLAIN, Key::K),
        item(C::EditTile, "Change the tile…", SHIFT, Key::K),
    ], &[
        item(C::Generator, "Generate variations", PLAIN, Key::F8),
        item(C::Tool(Tool::Pin), "Pin cells", SHIFT, Key::P),
    ]]),
    ("Add", &[&[
        item(C::Place(ObjectKind::SpawnZone), "Spawn zone", PLAIN, Key::Num1),
        item(C::Place(ObjectKind::FoodZone), "Food zone", PLAIN, Key::Num2),
        item(C::Place(ObjectKind::Post), "Post", PLAIN, Key::Num3),
        item(C::Place(ObjectKind::Wall), "Wall", PLAIN, Key::Num4),
        item(C::Place(ObjectKind::PowerUpZone), "Power-up zone", PLAIN, Key::Num5),
        item(C::Place(ObjectKind::FeastZone), "Feast zone", PLAIN, Key::Num6),
        item(C::Place(ObjectKind::Start), "Player start", PLAIN, Key::Num2),
        item(C::Place(ObjectKind::Mine), "Mine", PLAIN, Key::Num3),
        item(C::Place(ObjectKind::SharkLane), "Shark lane", PLAIN, Key::Num4),
        item(C::Place(ObjectKind::Wave), "Wave", PLAIN, Key::Num5),
        item(C::Place(ObjectKind::GoalZone), "Goal zone", PLAIN, Key::Num7),
        item(C::Place(ObjectKind::Rock), "Rock", PLAIN, Key::Num6),
        item(C::Place(ObjectKind::Ridge), "Ridge", PLAIN, Key::Num8),
        item(C::Place(ObjectKind::Current), "Current", PLAIN, Key::Num9),
    ], &[
        item(C::Snap, "Snap", PLAIN, Key::G),
    ]]),
    ("Check", &[&[
        item(C::Path, "Show the path", PLAIN, Key::H),
        item(C::Overlay(Overlay::Reach), "Reach", ALT, Key::Num1),
        item(C::Overlay(Overlay::DeadEnds), "Dead ends", ALT, Key::Num2),
        item(C::Overlay(Overlay::Deaths), "Deaths", ALT, Key::Num3),
        item(C::Overlay(Overlay::Spare), "Spare tiles", ALT, Key::Num4),
        item(C::Overlay(Overlay::Stuck), "Where players got stuck", ALT, Key::Num5),
    ], &[
        item(C::LockPar, "Lock par", CONTROL, Key::L),
        item(C::LockSolution, "Lock these moves as the solution", CONTROL_SHIFT, Key::L),
        item(C::Tool(Tool::Require(RequirementKind::Visit)), "Require a visit", SHIFT, Key::V),
        item(C::Tool(Tool::Require(RequirementKind::RestOn)), "Require a rest", SHIFT, Key::R),
        item(C::Tool(Tool::Require(RequirementKind::Before)), "Require an order", SHIFT, Key::O),
        item(C::Tool(Tool::Require(RequirementKind::BlockAt)), "Require a block's place", SHIFT, Key::B),
        item(C::AddWaypoint, "Pin this position as a waypoint", SHIFT, Key::W),
        item(C::Repair, "Repair", SHIFT, Key::F7),
    ], &[
        item(C::CompareWithSaved, "Compare with the saved version", ALT, Key::S),
        item(C::CompareWithFile, "Compare with a file…", ALT.plus(SHIFT), Key::S),
    ], &[
        item(C::Stop, "Stop or resume the searches", CONTROL, Key::Period),
    ]]),
    ("Test", &[&[
        item(C::Play, "Play in 3D", PLAIN, Key::F5),
    ], &[
        item(C::Run, "Run or pause", PLAIN, Key::P),
        item(C::Back, "Step back", PLAIN, Key::Comma),
        item(C::Forward, "Step forward", PLAIN, Key::Period),
        item(C::Rewind, "To the start", PLAIN, Key::Home),
        item(C::Moment(true), "To the next moment", PLAIN, Key::PageDown),
        item(C::Moment(false), "To the moment before", PLAIN, Key::PageUp),
        item(C::Storyboard, "Show the storyboard", PLAIN, Key::F9),
        item(C::SolveOn, "Solve on from here", PLAIN, Key::F6),
        item(C::Shorten, "Look for a shorter way", PLAIN, Key::F7),
        item(C::CopyMoves, "Copy the moves", CONTROL, Key::M),
        item(C::PasteMoves, "Paste moves", CONTROL_SHIFT, Key::M),
        item(C::Speed(1), "Faster", PLAIN, Key::CloseBracket),
        item(C::Speed(-1), "Slower", PLAIN, Key::OpenBracket),
        item(C::NextSeed, "Next seed", PLAIN, Key::N),
        item(C::Watch, "Watch this run in 3D", PLAIN, Key::F6),
    ], &[
        item(C::Move(Up), "Move up", PLAIN, Key::ArrowUp),
        item(C::Move(Down), "Move down", PLAIN, Key::ArrowDown),
        item(C::Move(Left), "Move left", PLAIN, Key::ArrowLeft),
        item(C::Move(Right), "Move right", PLAIN, Key::ArrowRight),
        item(C::NextSnake, "Next snake", PLAIN, Key::N),
    ]]),
    ("Help", &[&[
        item(C::Help(HelpPage::FirstSteps), "First steps", SHIFT, Key::F1),
        item(C::Help(HelpPage::Shortcuts), "Shortcuts", PLAIN, Key::F1),
    ], &[
        item(C::Tutorial, "Tutorial: a first game", CONTROL_SHIFT, Key::F1),
        item(C::Manual, "Manual: this view", CONTROL, Key::F1),
    ]]),
    ]
};

/// Shortcuts that people try, and that the menus do not show.
const HIDDEN_SHORTCUTS: [MenuItem; 4] = [
    item(Command::Redo, "", CONTROL, Key::Y),
    item(Command::Scale(1), "", CONTROL, Key::Equals),
    item(Command::ZoomIn, "", PLAIN, Key::Equals),
    item(Command::Back, "", PLAIN, Key::Backspace),
];

pub fn items() -> impl Iterator<Item = &'static MenuItem> {
    MENUS.iter().flat_map(|(_, groups)| groups.iter().copied().flatten()).chain(&HIDDEN_SHORTCUTS)
}

impl Command {
    pub fn name(self) -> &'static str {
        items().find(|item| item.command == self).map_or("", |item| item.name)
    }

    pub fn keys(self, context: &Context) -> String {
        let item = items().find(|item| item.command == self);
        item.map(|item| context.format_shortcut(&item.keys)).unwrap_or_default()
    }
}
