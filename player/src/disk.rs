//! The released names of two functions that are now in [`gullet_project::storage`].

pub use gullet_project::storage::{data_folder as own_folder, write as write_atomically};
