//! What every level file has in common. It knows nothing of any game's fields.
//!
//! A file passes through three stages here, each of which reports all that it can find: `source`
//! decodes the bytes, `syntax` parses them, and `conform` holds the values to a `schema`. Each game
//! then checks what the values mean, and adds to the same `report`.

mod code;
mod colour;
mod conform;
mod flaw;
mod header;
mod layout;
mod lenient;
mod problem;
mod report;
mod schema;
mod source;
mod syntax;
mod tally;
mod wording;

pub use code::{Code, Severity};
pub use colour::parse_colour;
pub use header::{Header, Kind};
pub use lenient::{NotJson, lenient_json};
pub use problem::Problem;
pub use schema::{Schema, Shape};
pub use source::{MAX_FILE_BYTES, Source};
pub use wording::{and_list, count, same_keyword};

pub(crate) use conform::{conform, typed};
pub(crate) use flaw::Flaw;
pub(crate) use header::{VERSION, declared_kind, filled};
pub(crate) use layout::laid_out;
pub(crate) use report::{Report, Spans, Unplaced};
pub(crate) use schema::{SYMBOL_PATTERN, schema_of};
pub(crate) use syntax::{check_merge_is_finished, parse};
pub(crate) use tally::Tally;
pub(crate) use wording::{field_name, nearest, quote, quote_char};
pub use wording::{key_of, pointer_to};

/// The most snakes in a level, and so the most that a pack can colour.
pub const MAX_SNAKES: usize = 9;
