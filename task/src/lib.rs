//! Runs Gullet's searches in the background, on threads or in a web worker.
