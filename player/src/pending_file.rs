//! Reads one of a game's files without holding up a frame for the network.

use std::task::Poll;

use gullet_project::PackFile;

use crate::platform::SiteRequest;

pub enum PendingFile {
    Requested(SiteRequest),
    /// `None` if it could not be read.
    Ended(Option<Vec<u8>>),
}

impl PendingFile {
    pub fn start(file: &PackFile) -> Self {
        match file {
            PackFile::OnSite(address) => Self::Requested(SiteRequest::new(address)),
            _ => Self::Ended(file.read().ok()),
        }
    }

    pub fn poll(&mut self) -> Poll<Option<&[u8]>> {
        if let Self::Requested(request) = self
            && request.has_ended()
        {
            *self = Self::Ended(request.bytes());
        }
        match self {
            Self::Requested(_) => Poll::Pending,
            Self::Ended(bytes) => Poll::Ready(bytes.as_deref()),
        }
    }
}
