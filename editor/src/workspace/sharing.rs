//! Links that play a level in a browser.

use eframe::egui::Context;

use super::{Question, Workspace};

const SECONDS_OF_NOTICE: f64 = 5.0;

impl Workspace {
    pub(crate) fn copy_link(&mut self, context: &Context) {
        let Some(document) = self.document() else { return };
        match document.reading().to_link() {
            Ok(fragment) => {
                let site = &self.preferences.site;
                context.copy_text(format!("{site}#{fragment}"));
                let until = context.input(|input| input.time) + SECONDS_OF_NOTICE;
                self.notice = Some((format!("Copied a link to {site}"), until));
            }
            Err(why) => self.error = Some(why.to_string()),
        }
    }

    pub(crate) fn ask_for_site(&mut self) {
        self.question = Some(Question::Site { address: self.preferences.site.clone() });
    }

    /// A link that is pasted whole gives its site.
    pub(crate) fn set_site(&mut self, address: &str) {
        let site = address.split('#').next().unwrap_or_default().trim();
        let host = site.strip_prefix("https://").or(site.strip_prefix("http://"));
        if host.is_none_or(|host| host.is_empty() || host.contains(char::is_whitespace)) {
            return self.finish_question(Err(format!(
                "the address must begin with https:// or http:// and have no spaces, not `{site}`"
            )));
        }
        site.clone_into(&mut self.preferences.site);
        self.preferences.sync();
        self.finish_question(Ok(()));
    }
}
