//! Under the map: the live game's clock, and for a reef when waves and sharks come.

use eframe::egui::{
    Align, Align2, Color32, DragValue, FontId, Layout, Rect, Response, Role, Sense, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};
use gullet_engine::level::Kind;
use gullet_engine::trial::Bots;

use super::ConfigEditor;
use super::form::{Form, set_accessible_name};
use super::live_game::SPEEDS;
use super::objects::label;
use crate::command::Command;
use crate::style::{self, GREEN, RED};
use crate::widgets::command_button;

const CAPTION_WIDTH: f32 = 52.0;
const TRACK_HEIGHT: f32 = 20.0;

/// One row, from the start of a run to its end.
struct Track {
    rect: Rect,
    length: f64,
}

impl Track {
    fn new(ui: &mut Ui, caption: &str, length: f64) -> Self {
        let (row, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), TRACK_HEIGHT), Sense::hover());
        let (rect, visuals) = (row.with_min_x(row.left() + CAPTION_WIDTH), ui.visuals());
        ui.painter().text(
            row.left_center(),
            Align2::LEFT_CENTER,
            caption,
            FontId::proportional(12.0),
            visuals.text_color(),
        );
        ui.painter().rect_filled(rect, 3, visuals.faint_bg_color);
        Self { rect, length }
    }

    fn x(&self, seconds: f64) -> f32 {
        self.rect.left() + self.rect.width() * (seconds / self.length).min(1.0) as f32
    }

    fn span(&self, from: f64, to: f64) -> Rect {
        Rect::from_x_y_ranges(self.x(from)..=self.x(to), self.rect.y_range())
    }

    /// The moment at which a widget is being held.
    fn seconds_under_pointer(&self, widget: &Response) -> Option<f64> {
        let share = (widget.interact_pointer_pos()?.x - self.rect.left()) / self.rect.width();
        Some(f64::from(share.clamp(0.0, 1.0)) * self.length)
    }
}

fn clock(seconds: f64) -> String {
    format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60)
}

impl ConfigEditor {
    pub(super) fn timeline(&mut self, ui: &mut Ui, form: &mut Form) -> Option<Command> {
        let clicked = ui.horizontal(|ui| self.controls(ui, form)).inner;
        self.scrubber(ui);
        if form.reading.kind() == Kind::Reef {
            self.waves(ui, form);
            self.sharks(ui, form);
        }
        clicked
    }

    fn controls(&mut self, ui: &mut Ui, form: &Form) -> Option<Command> {
        ui.label("Seed");
        set_accessible_name(&ui.add(DragValue::new(&mut self.live.seed).speed(0.1)), "Seed");
        let standing = if form.reading.kind() == Kind::Reef { "size" } else { "score" };
        let score = self
            .live
            .trial()
            .map(|trial| format!(", {standing} {}", trial.score()))
            .unwrap_or_default();
        let bot = format!("{} bot", Bots::of_seed(self.live.seed).keyword());
        ui.weak(format!(
            "{}{score}",
            if self.live.run.is_some() { "A run at the goal" } else { &bot }
        ));
        let (run, mut clicked) = (
            if self.live.is_paused || self.live.seconds >= self.live.length {
                "Run"
            } else {
                "Pause"
            },
            None,
        );
        let buttons = [
            (Command::Watch, "In 3D"),
            (Command::Speed(1), "+"),
            (Command::Speed(-1), "−"),
            (Command::Run, run),
            (Command::Rewind, "«"),
        ];
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (command, text) in buttons {
                clicked = clicked.or(command_button(
                    ui,
                    command,
                    text,
                    self.command_state(command, form.document),
                ));
                if command == Command::Speed(1) {
                    ui.label(format!("{}×", SPEEDS[self.live.speed]));
                }
            }
        });
        clicked
    }

    /// The bot's deaths are marked, if this run is one of those that were measured.
    fn scrubber(&mut self, ui: &mut Ui) {
        let track = Track::new(ui, &clock(self.live.seconds), self.live.length);
        let response =
            ui.interact(track.rect, ui.scope_id().with("scrubber"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Canvas, true, format!("Time {}", clock(self.live.seconds)))
        });
        if let Some(seconds) = track.seconds_under_pointer(&response) {
            self.live.seek(seconds);
            ui.ctx().request_repaint();
        }
        let (painter, visuals) = (ui.painter(), ui.visuals());
        painter.rect_filled(track.span(0.0, self.live.seconds), 3, visuals.selection.bg_fill);
        for seconds in (1..6).map(|sixth| f64::from(sixth) * track.length / 6.0) {
            let point = pos2(track.x(seconds), track.rect.center().y);
            painter.text(
                point,
                Align2::CENTER_CENTER,
                clock(seconds),
                FontId::proportional(10.0),
                visuals.weak_text_color(),
            );
        }
        let run = self
            .tasks
            .balance()
            .and_then(|balance| balance.runs.iter().find(|run| run.seed == self.live.seed));
        for death in run.into_iter().flat_map(|run| &run.deaths) {
            painter.vline(track.x(death.seconds), track.rect.y_range(), (2.0, RED));
        }
        painter.vline(
            track.x(self.live.seconds),
            track.rect.y_range().expand(2.0),
            (2.0, visuals.strong_text_color()),
        );
    }

    fn waves(&mut self, ui: &mut Ui, form: &mut Form) {
        let track = Track::new(ui, "Waves", self.live.length);
        for wave in (0..form.length("/waves")).map(|index| format!("/waves/{index}")) {
            let [first, every] =
                ["atSeconds", "everySeconds"].map(|field| form.number(&format!("{wave}/{field}")));
            let colour = if form.value(&format!("{wave}/brings")) == "prey" { GREEN } else { RED };
            let again = (1..)
                .map(|turn| first + f64::from(turn) * every.max(1.0))
                .take_while(|&at| every > 0.0 && at <= track.length);
            again.for_each(|at| {
                _ = ui.painter().circle_filled(
                    pos2(track.x(at), track.rect.center().y),
                    4.0,
                    colour.gamma_multiply(0.6),
                );
            });
            let count = form.value(&format!("{wave}/count")).to_string();
            self.marker(ui, form, &track, (&wave, "atSeconds"), (&count, colour));
        }
    }

    /// Each visit is timed from the one before, so they grow less certain.
    fn sharks(&mut self, ui: &mut Ui, form: &mut Form) {
        let track = Track::new(ui, "Shark", self.live.length);
        if form.length("/sharkLanes") == 0 {
            let (font, colour) = (FontId::proportional(11.5), ui.visuals().weak_text_color());
            ui.painter().text(
                track.rect.center(),
                Align2::CENTER_CENTER,
                "With no lane, it never comes",
                font,
                colour,
            );
            return;
        }
        let [every, jitter, warning] = ["everySeconds", "jitter", "warningSeconds"]
            .map(|field| form.number(&format!("/shark/{field}")));
        for visit in
            (1..).map(f64::from).take_while(|visit| visit * every * (1.0 - jitter) < track.length)
        {
            let [from, to] = [-jitter, jitter]
                .map(|luck| visit * every * (1.0 + luck) + (visit - 1.0) * warning);
            ui.painter().rect_filled(
                track.span(from, to + warning).shrink2(vec2(0.0, 4.0)),
                3,
                style::VIOLET.gamma_multiply(0.5 / visit as f32),
            );
        }
        self.marker(ui, form, &track, ("/shark", "everySeconds"), ("!", style::VIOLET));
    }

    /// Selects an object when it is pressed, and sets one of its fields when it is dragged.
    fn marker(
        &mut self,
        ui: &Ui,
        form: &mut Form,
        track: &Track,
        (object, field): (&str, &str),
        (text, colour): (&str, Color32),
    ) {
        let pointer = format!("{object}/{field}");
        let rect = Rect::from_center_size(
            pos2(track.x(form.number(&pointer)), track.rect.center().y),
            vec2(22.0, TRACK_HEIGHT - 2.0),
        );
        let response = ui.interact(rect, ui.scope_id().with(object), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("{} on the timeline", label(object)))
        });
        if response.clicked() || response.drag_started() {
            self.selected = Some(object.to_owned());
            form.document.end_gesture();
        }
        if let Some(seconds) = track
            .seconds_under_pointer(&response)
            .filter(|_| response.dragged() || response.drag_stopped())
        {
            form.set(response.id, &pointer, form.schema.at(&pointer).number(seconds.round()));
        }
        let edge = if self.selected.as_deref() == Some(object) {
            ui.visuals().strong_text_color()
        } else {
            colour
        };
        ui.painter().rect(rect, 5, colour, (1.5, edge), StrokeKind::Middle);
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            text,
            FontId::proportional(11.0),
            Color32::WHITE,
        );
        response.on_hover_text(format!(
            "{}, at {} into each life. Drag to move it.",
            label(object),
            clock(form.number(&pointer))
        ));
    }
}
