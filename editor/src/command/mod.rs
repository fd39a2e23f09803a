//! Everything that a menu, a shortcut or a button can ask for. This knows nothing of who does it.

mod arguments;
mod menus;
pub mod shortcuts;

use gullet_engine::level::Kind;
use gullet_engine::puzzle::Direction;

pub use arguments::{
    ConfigPage, HelpPage, MirrorAxis, ObjectKind, Overlay, Paint, RequirementKind, Tool,
};
pub use menus::{MENUS, MenuItem, items};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New(Kind),
    NewProject,
    Open,
    Save,
    SaveAs,
    Duplicate,
    Rename,
    Trash,
    CopyBuiltIn,
    ZipProject,
    DeleteProject,
    Export,
    OpenPlaytests,
    CopyLink,
    CopyDesignLink,
    Site,
    GulletSite,
    Close,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    Deselect,
    Mirror(MirrorAxis),
    /// Grows the grid at a side, or shrinks it.
    Resize(Direction, bool),
    Project,
    NextTab,
    PreviousTab,
    Text,
    ZoomIn,
    ZoomOut,
    Fit,
    Preview,
    LightTheme,
    /// Makes everything larger or smaller by a step, or with 0 its usual size.
    Scale(i8),
    Tool(Tool),
    Paint(Paint),
    NextMaterial,
    NewTile,
    /// Opens the form of the defined tile that is the paint.
    EditTile,
    Path,
    Overlay(Overlay),
    Stop,
    Play,
    Move(Direction),
    NextSnake,
    Run,
    Back,
    Forward,
    Rewind,
    /// Goes to the next moment of the storyboard, or to the one before.
    Moment(bool),
    Storyboard,
    SolveOn,
    Shorten,
    CopySnakefallLink,
    CopyMoves,
    PasteMoves,
    CopyReplayLink,
    SaveGif,
    LockPar,
    LockSolution,
    AddWaypoint,
    Repair,
    CompareWithSaved,
    CompareWithFile,
    Generator,
    Page(ConfigPage),
    Place(ObjectKind),
    DuplicateObject,
    Snap,
    /// Makes the bots' game faster or slower by a step.
    Speed(i8),
    NextSeed,
    Watch,
    Help(HelpPage),
    /// Opens the manual at the page about what is in view.
    Manual,
    Tutorial,
}

/// How a command's button looks. A command that does not apply to the view has no state, and no button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CommandState {
    Disabled,
    Enabled,
    /// It is a choice or a switch, and this says whether it is on.
    Toggle(bool),
}

impl CommandState {
    pub fn enabled_if(is_enabled: bool) -> Self {
        if is_enabled { Self::Enabled } else { Self::Disabled }
    }
}
