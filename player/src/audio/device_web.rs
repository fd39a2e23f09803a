//! A browser's sound. It follows the system's device by itself, but never frees a mixer, so the
//! editor's playtests take turns with one.

use std::cell::Cell;

use kira::DefaultBackend;

use super::Mix;
use super::mixer::Mixer;

thread_local! {
    static SPARE: Cell<Option<Mixer<DefaultBackend>>> = const { Cell::new(None) };
}

pub struct Device(Option<Mixer<DefaultBackend>>);

impl Device {
    pub fn open() -> Self {
        Self(SPARE.take().or_else(|| Mixer::new(Default::default())))
    }

    pub fn mixer(&mut self) -> Option<&mut Mixer<DefaultBackend>> {
        self.0.as_mut()
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(|mixer| mixer.set(&Mix::default()));
        SPARE.set(self.0.take());
    }
}
