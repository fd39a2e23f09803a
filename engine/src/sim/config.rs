//! What the configs of the arena and the reef share.

use crate::format::Code;
use crate::format::{Report, field_name};

/// The most entries in any list of a config.
pub(crate) const MAX_LIST: usize = 128;
/// No point of the largest world is further from the middle, along either axis.
pub(crate) const FARTHEST: f32 = 1250.0;

/// Declares a group of settings. A number's default, limits and unit are written once, for the
/// reader, the schema and the game alike.
macro_rules! settings {
    ($(#[$about:meta])* $name:ident $(<$generic:ident: $bound:path>)? {$(
        $(#[$meta:meta])* $field:ident: $type:ty = $default:expr $(, $min:literal to $max:literal $unit:literal)?;
    )*}) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        $(#[$about])*
        #[serde(default, rename_all = "camelCase")]
        pub struct $name $(<$generic: $bound>)? {$(
            $(#[$meta])*
            $(#[schemars(range(min = $min, max = $max), extend("default" = $default, "unit" = $unit))])?
            pub $field: $type,
        )*}

        impl $(<$generic: $bound>)? Default for $name $(<$generic>)? {
            // The schema and the reader each call this once for every field.
            #[inline(never)]
            fn default() -> Self {
                Self { $($field: $default),* }
            }
        }
    };
}

pub(crate) use settings;

/// Reports a table that is too long, or from which nothing could be drawn.
pub(crate) fn check_weights(
    mut weights: impl ExactSizeIterator<Item = f32>,
    pointer: &str,
    report: &mut Report,
) {
    check_length(weights.len(), pointer, report);
    if report.is_sound(pointer) && weights.all(|weight| weight == 0.0) {
        let name = field_name(pointer);
        let message = format!("the weights of {name} add up to 0: at least one must be above 0");
        report.problem(Code::NoWeight, message).at(pointer);
    }
}

pub(crate) fn check_length(length: usize, pointer: &str, report: &mut Report) {
    if length > MAX_LIST {
        let message =
            format!("{} has {length} entries: the limit is {MAX_LIST}", field_name(pointer));
        report.problem(Code::Limit, message).at(pointer);
    }
}
