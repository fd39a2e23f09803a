//! A level of any of the games, read from a file, a Snakebird text or a link.

mod bundled;
mod credit;
mod fragment;
pub mod goal;
mod import;
mod kinds;
mod link;
mod pasted;
mod reading;
pub mod trial;

pub use bundled::{bundled, bundled_pack};
pub use fragment::BadLink;
pub use import::snakefall::{NotInSnakefall, snakefall_link};
pub use kinds::Level;
pub use link::Link;
pub use reading::{HEADER, Reading, sort_for_play};

pub use crate::format::{
    Code, Header, Kind, MAX_FILE_BYTES, NotJson, Problem, Schema, Severity, Shape, Source,
    and_list, count, key_of, lenient_json, pointer_to, same_keyword,
};
pub use crate::site::{BadSite, is_local, link_reach, site_address, site_file};
