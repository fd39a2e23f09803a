//! Playing against people: the form that joins a server, and the dialog for a lost connection.
//!
//! The run itself is the offline game's `Play`, whose session is fed by a `Remote`.

use eframe::egui::{Key, Ui, vec2};
use gullet_engine::arena::online::{Hello, MOST_NAME_CHARACTERS, Reply};

use super::extras::Extras;
use super::net::{Connection, Remote, bad_reply, socket_url};
use super::play::{Play, PlayExit};
use super::progress::Progress;
use super::scene::Scene;
use super::session::Session;
use crate::language::{Message, tr};
use crate::platform;
use crate::save::RecordKey;
use crate::shell::{
    ALARM, PAPER, Shell, back_pressed, button, button_height, dialog_heading, focus_by_default,
    muted, note, shared_width, text_field, two_part_dialog, wide_button,
};

/// Where the missions of servers' arenas are in the save, each under its arena's name.
const MISSIONS_PACK: &str = "online";

/// How the player leaves the online screens.
#[derive(Clone, Copy)]
pub enum Exit {
    Back,
    PlayOffline,
}

#[derive(Default)]
pub struct Online {
    /// The connection, until the server's welcome arrives.
    joining: Option<Connection>,
    pub game: Option<(Play, Scene)>,
    /// Why joining failed.
    join_error: Option<Message>,
    /// Tells the server that a new connection is the same player's.
    token: Option<u64>,
}

impl Online {
    /// `home` is the server that this page came from, which is then the only one on offer.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        (progress, extras): (&mut Progress, &Extras),
        home: Option<&str>,
    ) -> Option<Exit> {
        // A server does not pause when this window loses the keyboard.
        ui.ctx().request_repaint();
        self.await_welcome(ui, progress, extras);
        let Some((play, scene)) = &mut self.game else {
            return self.form(ui, (progress, extras), home);
        };
        if let Some(exit) = play.show(ui, shell, scene, progress) {
            play.credit_earnings(progress);
            if exit == PlayExit::Rejoin {
                self.join(progress, extras, home);
            }
            return (exit == PlayExit::Leave).then_some(Exit::Back);
        }
        let why = play.session.remote.as_ref()?.lost.clone()?;
        play.credit_earnings(progress);
        let summary = |ui: &mut Ui| {
            dialog_heading(ui, tr("online-lost"), ALARM);
            note(ui, &why.to_string(), muted());
            play.show_figures(ui);
        };
        let (_, [rejoins, goes_offline, leaves]) = two_part_dialog(ui, "lost", summary, |ui| {
            let rejoin = wide_button(ui, tr("online-rejoin"), true);
            focus_by_default(&rejoin);
            let [offline, menu] =
                [tr("play-offline"), tr("menu")].map(|it| wide_button(ui, it, false).clicked());
            [rejoin.clicked(), offline, menu]
        });
        if rejoins {
            self.join(progress, extras, home);
        }
        goes_offline
            .then_some(Exit::PlayOffline)
            .or((leaves || back_pressed(ui)).then_some(Exit::Back))
    }

    fn join(&mut self, progress: &Progress, extras: &Extras, home: Option<&str>) {
        let token = Some(*self.token.get_or_insert_with(platform::random));
        let name = if progress.name.trim().is_empty() {
            tr!("online-default-name")
        } else {
            progress.name.clone()
        };
        let hello = Hello { name, skin: extras.skin(progress).to_bytes(), token };
        let connection = socket_url(home.unwrap_or(&progress.server))
            .and_then(|url| Connection::open(&url, &hello));
        *self = Self {
            join_error: connection.as_ref().err().cloned(),
            joining: connection.ok(),
            game: None,
            token,
        };
    }

    fn await_welcome(&mut self, ui: &Ui, progress: &mut Progress, extras: &Extras) {
        let Some(mut connection) = self.joining.take() else { return };
        connection.wait(ui.input(|input| input.unstable_dt));
        let remote = match connection.poll() {
            Ok(None) => return self.joining = Some(connection),
            Ok(Some(Reply::Welcome(welcome))) => Remote::new(connection, &welcome),
            Ok(Some(_)) => Err(bad_reply()),
            Err(why) => Err(why),
        };
        match remote {
            Ok((remote, world)) => {
                let config = world.arena().config();
                let scene = Scene::new(world.arena(), extras.theme(progress, config.world.floor));
                let level = config.header.name.clone().unwrap_or_default();
                let key = RecordKey { pack: MISSIONS_PACK.to_owned(), level, inherited: None };
                let play = Play::of(Session::online(remote, world), key, (progress, extras), false);
                self.game = Some((play, scene));
            }
            Err(why) => self.join_error = Some(why),
        }
    }

    fn form(
        &mut self,
        ui: &Ui,
        (progress, extras): (&mut Progress, &Extras),
        home: Option<&str>,
    ) -> Option<Exit> {
        let (is_joining, error) = (self.joining.is_some(), self.join_error.as_ref());
        let summary = |ui: &mut Ui| {
            dialog_heading(ui, tr("play-online"), PAPER);
            if home.is_some() && extras.has_shop {
                let text = tr("online-own-save");
                note(ui, text, muted());
            }
            error.iter().for_each(|why| note(ui, &why.to_string(), ALARM));
        };
        let (_, (joins, exit)) = two_part_dialog(ui, "join", summary, |ui| {
            let mut entered = home.is_none()
                && text_field(
                    ui,
                    tr("online-server"),
                    &mut progress.server,
                    tr("online-address"),
                    200,
                );
            entered |= text_field(
                ui,
                tr("name"),
                &mut progress.name,
                tr("online-default-name"),
                MOST_NAME_CHARACTERS,
            );
            let half = vec2(shared_width(ui, 2), button_height(ui));
            let row = |ui: &mut Ui| {
                let back = button(ui, tr("back"), half, false).clicked();
                let join = button(
                    ui,
                    if is_joining { tr("online-joining") } else { tr("online-join") },
                    half,
                    !is_joining,
                );
                focus_by_default(&join);
                (join.clicked() || entered, back.then_some(Exit::Back))
            };
            let (joins, back) = ui.horizontal(row).inner;
            let goes_offline =
                error.is_some() && wide_button(ui, tr("play-offline"), false).clicked();
            (joins, back.or(goes_offline.then_some(Exit::PlayOffline)))
        });
        if joins && !is_joining {
            self.join(progress, extras, home);
        }
        // Backspace belongs to the fields.
        let escapes =
            ui.input(|it| it.key_pressed(Key::Escape) || it.key_pressed(Key::BrowserBack));
        exit.or(escapes.then_some(Exit::Back))
    }
}
