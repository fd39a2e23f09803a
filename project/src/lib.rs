//! Folders of Gullet levels, on a disk or in a browser.
