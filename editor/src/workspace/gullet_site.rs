//! The site that has the web runtime and the manual. It is on this computer, or at an address that the
//! designer is asked for once.

use std::path::PathBuf;

use eframe::egui::{Context, OpenUrl};
use gullet_engine::level::{site_address, site_file};
use gullet_project::local_site::MANUAL;

use super::{Question, Workspace};
use crate::platform;

/// What is waiting for the site's address.
#[derive(Clone)]
pub enum SiteUse {
    Export(PathBuf),
    ManualPage(String),
}

impl Workspace {
    /// `page` is a file of the manual, which may be followed by `#` and a place in it.
    pub(crate) fn open_manual(&mut self, page: String, context: &Context) {
        let given = self.runtime.as_ref().and_then(|it| it.to_str());
        let mut sites = given.into_iter().chain(self.preferences.gullet_site.as_deref());
        match platform::manual_address().or_else(|| sites.find_map(|it| site_file(it, MANUAL))) {
            Some(manual) => context.open_url(OpenUrl::new_tab(manual + &page)),
            None => self.ask_for_gullet_site(Some(SiteUse::ManualPage(page))),
        }
    }

    /// Where an export gets the web runtime, if that is known.
    pub(super) fn runtime_place(&self) -> Option<PathBuf> {
        let of_site = || self.preferences.gullet_site.as_ref().map(PathBuf::from);
        self.runtime.clone().or_else(gullet_player::local_runtime).or_else(of_site)
    }

    pub(crate) fn ask_for_gullet_site(&mut self, then: Option<SiteUse>) {
        let address = self.preferences.gullet_site.clone().unwrap_or_default();
        self.question = Some(Question::GulletSite { address, then });
    }

    /// An empty address stands for no site. Then goes on with what was waiting.
    pub(crate) fn set_gullet_site(
        &mut self,
        address: &str,
        then: Option<SiteUse>,
        context: &Context,
    ) {
        let site = Some(address).filter(|it| !it.trim().is_empty()).map(site_address).transpose();
        let chosen = site.map(|site| self.preferences.choose_gullet_site(site));
        self.finish_question(chosen.map_err(|why| why.to_string()));
        match then.filter(|_| self.error.is_none()) {
            Some(SiteUse::Export(out)) => self.export_game(out),
            Some(SiteUse::ManualPage(page)) => self.open_manual(page, context),
            None => {}
        }
    }
}
