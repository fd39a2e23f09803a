//! A desktop's sound device, which may be plugged in or pulled out at any time.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use kira::DefaultBackend;
use kira::backend::cpal::cpal::ErrorKind;

use super::mixer::Mixer;

const BETWEEN_TRIES: Duration = Duration::from_secs(2);

pub struct Device {
    mixer: Option<Mixer<DefaultBackend>>,
    /// Opening a device can take longer than a frame.
    next_try: Option<JoinHandle<Option<Mixer<DefaultBackend>>>>,
}

impl Device {
    pub fn open() -> Self {
        Self { mixer: open_mixer(), next_try: None }
    }

    /// While there is none, each call sees to it that another try is under way.
    pub fn mixer(&mut self) -> Option<&mut Mixer<DefaultBackend>> {
        // kira looks for another device only once, as the last one goes.
        self.mixer.take_if(|mixer| {
            std::iter::from_fn(|| mixer.manager.backend_mut().pop_error()).any(|error| {
                matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated)
            })
        });
        if let Some(ended) = self.next_try.take_if(|it| it.is_finished()) {
            self.mixer = ended.join().ok().flatten();
        }
        if self.mixer.is_none() && self.next_try.is_none() {
            let later = || {
                thread::sleep(BETWEEN_TRIES);
                open_mixer()
            };
            self.next_try = thread::Builder::new().spawn(later).ok();
        }
        self.mixer.as_mut()
    }
}

fn open_mixer() -> Option<Mixer<DefaultBackend>> {
    // With no device ALSA prints a page of its internals, unless something else takes them.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    Mixer::new(Default::default())
}
