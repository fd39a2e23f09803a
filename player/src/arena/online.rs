//! Playing against people: the form that joins a server, and the dialog for a lost connection.
//!
//! The run itself is the offline game's `Play`, whose session is fed by a `Remote`.

use eframe::egui::{Color32, FontId, Key, Label, Margin, RichText, TextEdit, Ui, Visuals, vec2};
use gullet_engine::arena::online::{Hello, MOST_NAME_CHARACTERS, Reply};

use super::net::{BAD_MESSAGE, Connection, Remote, socket_url};
use super::play::Play;
use super::progress::Progress;
use super::scene::Scene;
use super::session::Session;
use crate::shell::{
    ALARM, BOX_WIDTH, BUTTON, INK, MUTED, PAPER, Shell, button, dialog, focus_by_default, label,
};

/// How the player leaves the online screens.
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
    join_error: Option<String>,
}

impl Online {
    /// `home` is the server that this page came from, which is then the only one on offer.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        progress: &mut Progress,
        home: Option<&str>,
    ) -> Option<Exit> {
        // A server does not pause when this window loses the keyboard.
        ui.ctx().request_repaint();
        self.await_welcome(ui, progress);
        let Some((play, scene)) = &mut self.game else {
            return self.form(ui, progress, home).then_some(Exit::Back);
        };
        if !play.show(ui, shell, scene, progress) {
            play.credit_earnings(progress);
            return Some(Exit::Back);
        }
        let why = play.session.remote.as_ref()?.lost.clone()?;
        play.credit_earnings(progress);
        let [rejoins, goes_offline] = dialog(ui, "lost", BOX_WIDTH, |ui| {
            label(ui, "Connection lost", 28.0, ALARM);
            label(ui, &sentence(&why), 15.0, MUTED);
            let size = vec2(ui.available_width(), BUTTON);
            let rejoin = button(ui, "Rejoin", size, true);
            focus_by_default(&rejoin);
            [rejoin.clicked(), button(ui, "Play offline", size, false).clicked()]
        });
        if rejoins {
            self.join(progress, home);
        }
        goes_offline.then_some(Exit::PlayOffline)
    }

    fn join(&mut self, progress: &Progress, home: Option<&str>) {
        let hello = Hello { name: progress.name.clone(), look: progress.worn_skin().to_look() };
        let connection = socket_url(home.unwrap_or(&progress.server))
            .and_then(|url| Connection::open(&url, &hello));
        *self = Self {
            join_error: connection.as_ref().err().cloned(),
            joining: connection.ok(),
            game: None,
        };
    }

    fn await_welcome(&mut self, ui: &Ui, progress: &mut Progress) {
        let Some(mut connection) = self.joining.take() else { return };
        connection.wait(ui.input(|input| input.unstable_dt));
        let remote = match connection.poll() {
            Ok(None) => return self.joining = Some(connection),
            Ok(Some(Reply::Welcome(welcome))) => Remote::new(connection, &welcome),
            Ok(Some(_)) => Err(BAD_MESSAGE.to_owned()),
            Err(why) => Err(why),
        };
        match remote {
            Ok((remote, world)) => {
                let scene = Scene::new(world.arena(), progress.worn_theme());
                self.game =
                    Some((Play::of(Session::online(remote, world), progress, false), scene));
            }
            Err(why) => self.join_error = Some(why),
        }
    }

    /// Says whether to go back.
    fn form(&mut self, ui: &Ui, progress: &mut Progress, home: Option<&str>) -> bool {
        let is_joining = self.joining.is_some();
        let [joins, leaves] = dialog(ui, "join", BOX_WIDTH, |ui| {
            label(ui, "Play Online", 28.0, PAPER);
            let mut entered = false;
            if home.is_none() {
                entered |=
                    field(ui, "Server", &mut progress.server, "The address that it printed", 200);
            }
            entered |= field(ui, "Name", &mut progress.name, "Snake", MOST_NAME_CHARACTERS);
            self.join_error.iter().for_each(|why| label(ui, &sentence(why), 15.0, ALARM));
            let half = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, BUTTON);
            let row = |ui: &mut Ui| {
                let back = button(ui, "Back", half, false).clicked();
                let join =
                    button(ui, if is_joining { "Joining…" } else { "Join" }, half, !is_joining);
                focus_by_default(&join);
                [join.clicked() || entered, back]
            };
            ui.horizontal(row).inner
        });
        if joins && !is_joining {
            self.join(progress, home);
        }
        // Backspace belongs to the fields.
        leaves
            || ui.input(|input| {
                input.key_pressed(Key::Escape) || input.key_pressed(Key::BrowserBack)
            })
    }
}

/// Says whether Enter was pressed in it.
fn field(ui: &mut Ui, name: &str, text: &mut String, hint: &str, most: usize) -> bool {
    let row = |ui: &mut Ui| {
        *ui.visuals_mut() = Visuals::dark();
        let caption =
            ui.add_sized([56.0, BUTTON], Label::new(RichText::new(name).size(16.0).color(MUTED)));
        let field = TextEdit::singleline(text)
            .hint_text(RichText::new(hint).size(18.0).color(MUTED.gamma_multiply(0.6)))
            .char_limit(most)
            .font(FontId::proportional(18.0));
        let field = field
            .text_color(PAPER)
            .background_color(INK.lerp_to_gamma(Color32::BLACK, 0.45))
            .margin(Margin::symmetric(10, 12));
        ui.add(field.desired_width(f32::INFINITY)).labelled_by(caption.id).lost_focus()
    };
    ui.horizontal(row).inner && ui.input(|input| input.key_pressed(Key::Enter))
}

fn sentence(why: &str) -> String {
    let (first, rest) = why.split_at(why.ceil_char_boundary(1));
    format!("{}{rest}.", first.to_uppercase())
}
