//! Reading level files: what every kind of level shares.
//!
//! A file passes through four stages, each of which reports all that it can find: `source` decodes
//! the bytes, `syntax` parses them, `conform` holds the values to the kind's schema, and the kind's
//! own checks look at what the values mean.

mod bundled;
mod conform;
mod flaw;
mod header;
mod import;
mod lenient;
mod link;
mod problem;
mod reading;
mod report;
mod source;
mod syntax;
mod tally;
mod wording;

pub use bundled::bundled;
pub use header::{Header, Kind};
pub use lenient::lenient_json;
pub use link::BadLink;
pub use problem::{Problem, Severity};
pub use reading::{Reading, sort_for_play};
pub use source::{MAX_FILE_BYTES, Source};
pub use wording::{count, same_keyword};

pub(crate) use flaw::Flaw;
pub(crate) use report::Report;
pub(crate) use wording::{field_name, nearest, quote, quote_char};
