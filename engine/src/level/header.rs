//! The fields that every level file has, whatever its kind.

use std::sync::LazyLock;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::arena::ArenaFile;
use crate::puzzle::PuzzleFile;
use crate::reef::ReefFile;

/// The newest format version that this release reads.
pub(super) const VERSION: u32 = 1;

/// The game that a level is for.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// A gravity puzzle.
    #[default]
    Puzzle,
    /// A Snake vs Worms arena.
    Arena,
    /// A Fish Eat Fish reef.
    Reef,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Puzzle, Self::Arena, Self::Reef];

    /// The word for it in a file.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Arena => "arena",
            Self::Reef => "reef",
        }
    }

    /// The JSON Schema of this kind's files. The reader holds files to this same schema.
    pub fn schema(self) -> &'static Value {
        static PUZZLE: LazyLock<Value> = LazyLock::new(generate::<PuzzleFile>);
        static ARENA: LazyLock<Value> = LazyLock::new(generate::<ArenaFile>);
        static REEF: LazyLock<Value> = LazyLock::new(generate::<ReefFile>);
        match self {
            Self::Puzzle => &PUZZLE,
            Self::Arena => &ARENA,
            Self::Reef => &REEF,
        }
    }
}

fn generate<T: JsonSchema>() -> Value {
    // Draft 7 is the newest that every text editor understands. With no references to follow,
    // `conform` can walk the schema as a plain tree.
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings
        .with_transform(RecursiveTransform(drop_idle_default))
        .into_generator()
        .into_root_schema_for::<T>()
        .to_value()
}

/// A group's default only repeats those of its fields, and an optional field has none. A row of a
/// default table lists only what is its own.
fn drop_idle_default(schema: &mut Schema) {
    let columns = schema.pointer("/items/properties").cloned().unwrap_or_default();
    match schema.get_mut("default") {
        Some(Value::Null | Value::Object(_)) => _ = schema.remove("default"),
        Some(Value::Array(rows)) => {
            rows.iter_mut().filter_map(Value::as_object_mut).for_each(|row| {
                let first = row.keys().next().cloned();
                row.retain(|key, value| {
                    Some(key) == first.as_ref() || *value != columns[key]["default"]
                });
            });
        }
        _ => {}
    }
}

/// What a level is called and where it is played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Header {
    /// Where a text editor finds this schema.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    schema: Option<String>,
    /// The game that the level is for. The default is `puzzle`.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Kind>,
    /// The version of the file format. The default is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = VERSION))]
    version: Option<u32>,
    /// Identifies the level to programs. The default is the file's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The name that players see. The default is the file's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Lower numbers are played first. Levels without one follow, by file name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<f64>,
}
