//! Every screen on a phone, either way up and at each UI scale, judged by its widgets' rectangles.

use std::sync::Arc;

use eframe::egui::epaint::{ClippedShape, TextShape};
use eframe::egui::{
    Event, Id, Key, Order, Rect, Shape, TouchPhase, Ui, Vec2, WidgetRect, pos2, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use serde_json::{Value, json};

use super::languages::LONGEST_LANGUAGE;
use super::{STROLL, Seat, touch};

const UPRIGHT: Vec2 = vec2(360.0, 640.0);
const SIDEWAYS: Vec2 = vec2(640.0, 360.0);
/// The harness leaves this round the player.
const HARNESS_MARGIN: f32 = 8.0;
const SCALES: [u8; 3] = [80, 100, 130];

/// What the topmost dialog holds, or with none open the whole screen.
#[derive(Clone, Default)]
struct Drawn {
    controls: Vec<WidgetRect>,
    texts: Vec<(TextShape, Rect)>,
}

fn record(ui: &mut Ui) {
    let context = ui.ctx().clone();
    let mut layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
    layers.retain(|layer| {
        layer.order != Order::Tooltip && context.memory(|it| it.areas().is_visible(layer))
    });
    let is_cover = |widget: &WidgetRect| {
        widget.rect.contains_rect(context.content_rect().shrink(HARNESS_MARGIN + 1.0))
    };
    let mut drawn = Drawn::default();
    for layer in layers {
        let widgets: Vec<WidgetRect> =
            context.viewport(|it| it.this_pass.widgets.get_layer(layer).copied().collect());
        let first =
            widgets.iter().rposition(|widget| is_cover(widget) && widget.sense.senses_click());
        // A card's own surface is a widget too.
        let controls = widgets[first.map_or(0, |cover| cover + 1)..].iter();
        drawn.controls.extend(
            controls.filter(|it| it.sense.senses_click() && it.id != layer.id.with("move")),
        );
        let text = |shape: &ClippedShape| match &shape.shape {
            Shape::Text(text) => Some((text.clone(), shape.clip_rect)),
            _ => None,
        };
        context.graphics(|it| {
            drawn.texts.extend(
                it.get(layer).into_iter().flat_map(|list| list.all_entries()).filter_map(text),
            );
        });
    }
    // Bold text is one galley, printed several times.
    drawn.texts.dedup_by(|a, b| {
        a.0.galley.text() == b.0.galley.text() && a.0.pos.distance(b.0.pos) < 16.0
    });
    context.data_mut(|data| data.insert_temp(Id::NULL, drawn));
}

/// Collects every fault, so that one run shows them all.
struct Phone {
    seat: Seat,
    size: Vec2,
    scale: u8,
    faults: Vec<String>,
}

impl Phone {
    /// Does the same on each of these phones, at each scale.
    fn each(sizes: &[Vec2], seat: impl Fn() -> Seat, tour: impl Fn(&mut Self)) {
        let mut faults = Vec::new();
        for (&size, scale) in sizes.iter().flat_map(|size| SCALES.map(|scale| (size, scale))) {
            let mut seat = seat();
            let settings = &mut seat.harness.state_mut().shell.settings;
            (settings.ui_scale, settings.reduced_motion) = (scale, true);
            seat.pass(0.06);
            seat.harness
                .set_size(size * 100.0 / f32::from(scale) + Vec2::splat(2.0 * HARNESS_MARGIN));
            seat.harness.ctx.on_end_pass("record", Arc::new(record));
            for phase in [TouchPhase::Start, TouchPhase::End] {
                seat.frame(touch(2, phase, pos2(1.0, 200.0)));
            }
            let mut phone = Self { seat, size, scale, faults };
            tour(&mut phone);
            faults = phone.faults;
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    /// Presses a button, even one that has to be scrolled to.
    fn press(&mut self, name: &str) -> &mut Self {
        self.seat.pass(0.06);
        let exact = self.seat.harness.query_by_label(name);
        exact.unwrap_or_else(|| self.seat.harness.get_by_label_contains(name)).click_accesskit();
        self.seat.pass(0.06);
        self
    }

    /// All of it must be on the screen at once.
    fn fits(&mut self, name: &str) -> &mut Self {
        self.judge(name, false)
    }

    /// It has a list, whose rows may be scrolled out of view.
    fn scrolls(&mut self, name: &str) -> &mut Self {
        self.judge(name, true)
    }

    /// The tours name their buttons in English, and each screen is also judged in the longest language,
    /// and at the largest scale in all of them.
    fn judge(&mut self, name: &str, scrolls: bool) -> &mut Self {
        let others = ["de", "es", "ja", "pt-BR"].into_iter().filter(|_| self.scale == SCALES[2]);
        for language in others.chain([LONGEST_LANGUAGE, "en"]).collect::<Vec<_>>() {
            self.seat.harness.state_mut().shell.language.chosen = Some(language.to_owned());
            self.seat.pass(0.12);
            self.judge_frame(&format!("{name} in {language}"), scrolls);
        }
        self
    }

    fn judge_frame(&mut self, name: &str, scrolls: bool) {
        let harness = &self.seat.harness;
        let Drawn { controls, texts } = harness.ctx.data(|data| data.get_temp(Id::NULL)).unwrap();
        let screen = harness.ctx.content_rect().shrink(HARNESS_MARGIN);
        assert!(
            (screen.size() * harness.ctx.zoom_factor() - self.size).length() < 2.0
                && !texts.is_empty()
        );
        let is_whole = |whole: Rect, shown: Rect| {
            let shown = shown.intersect(screen).expand(1.5);
            shown.x_range().contains(whole.left())
                && shown.x_range().contains(whole.right())
                && (scrolls || shown.contains_rect(whole))
        };
        let overlap = |a: Rect, b: Rect| a.intersect(b).size().min_elem() > 1.0;
        let mut faults = Vec::new();
        for (index, control) in controls.iter().enumerate() {
            if !is_whole(control.rect, if scrolls { screen } else { control.interact_rect }) {
                faults.push(format!("the control at {:?} is cut off", control.rect));
            }
            let others = controls[..index]
                .iter()
                .filter(|it| overlap(it.interact_rect, control.interact_rect));
            faults.extend(others.map(|other| {
                format!("controls overlap at {:?} and {:?}", other.rect, control.rect)
            }));
        }
        // Names and numbers that move with the game may pass behind the HUD, and are no labels.
        let labels: Vec<String> = harness
            .query_all_by(|_| true)
            .filter_map(|it| it.accesskit_node().label().or(it.value()))
            .collect();
        let mut placed: Vec<(&str, Rect)> = Vec::new();
        for (shape, clip) in &texts {
            let (text, place) = (shape.galley.text(), shape.visual_bounding_rect());
            faults.extend(shape.galley.elided.then(|| format!("{text:?} is cut short")));
            let is_label = !text.is_empty() && labels.iter().any(|label| label == text);
            if is_label && text.parse::<u64>().is_err() {
                faults.extend((!is_whole(place, *clip)).then(|| format!("{text:?} is cut off")));
                let place = place.intersect(*clip);
                let others = placed.iter().filter(|other| overlap(other.1, place));
                faults.extend(others.map(|other| format!("{text:?} overlaps {:?}", other.0)));
                let is_astride = |it: &WidgetRect| {
                    overlap(it.interact_rect, place) && !it.rect.expand(1.5).contains_rect(place)
                };
                faults.extend(
                    controls.iter().any(is_astride).then(|| format!("{text:?} overlaps a control")),
                );
                placed.push((text, place));
            }
        }
        let lines = faults
            .iter()
            .map(|fault| format!("{name}, {:?} at {}%: {fault}", self.size, self.scale));
        self.faults.extend(lines);
    }
}

/// A built-in config, with some groups replaced.
fn built_in(text: &str, changes: &Value) -> Seat {
    let mut config: Value = serde_json::from_str(text).unwrap();
    config.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Seat::with(&config.to_string())
}

#[test]
fn the_title_and_the_puzzles_fit() {
    Phone::each(
        &[UPRIGHT, SIDEWAYS],
        || Seat::having_won(0..25),
        |phone| {
            phone.fits("title").press("Settings").scrolls("settings").press("Back");
            phone.press("Credits").scrolls("credits").press("Back");
            phone.press("Map").scrolls("map").press("Back").press("Start").fits("level");
            phone
                .press("Hint")
                .fits("hint")
                .press("Menu")
                .fits("menu")
                .press("Controls")
                .fits("controls");
        },
    );
}

#[test]
fn a_death_a_win_a_replay_and_a_damaged_level_fit() {
    Phone::each(
        &[UPRIGHT, SIDEWAYS],
        || Seat::with(STROLL),
        |phone| {
            phone.seat.walk("ULLL");
            phone.seat.wait_for("Whoops!");
            phone.fits("death").seat.tap(Key::R);
            phone.seat.walk("RRRRR");
            phone.seat.wait_for("Replay");
            phone.fits("win");
            let level = gullet_engine::level::Reading::new("a.json", STROLL.into());
            let moves = gullet_engine::puzzle::parse_moves("RRRRR", 1).unwrap();
            phone.seat.harness.state_mut().visit(gullet_engine::level::Link::new(level, moves));
            phone.fits("replay");
        },
    );
    Phone::each(
        &[UPRIGHT, SIDEWAYS],
        || Seat::with(r#"{ "grid": ["..F"#),
        |phone| {
            phone.scrolls("damaged level");
            assert!(phone.size.x > 600.0 || phone.seat.shows("cut short or garbled"));
        },
    );
}

#[test]
fn the_arena_fits() {
    let seat = || {
        // Every power-up is picked up at once, and the bots have long names and high scores.
        let changes = json!({
            "bots": { "count": 40, "headStart": 100 }, "snake": { "segmentValue": 200, "safeSeconds": 10 }, "world": { "width": 300, "height": 300 },
            "spawnZones": [{ "radius": 140 }], "powerUps": { "count": 200 },
        });
        let mut seat = built_in(include_str!("../../../levels/arena/default.json"), &changes);
        (seat.progress().coins, seat.progress().free_spins) = (123_456, 0);
        seat
    };
    Phone::each(&[UPRIGHT, SIDEWAYS], seat, |phone| {
        phone.fits("lobby").press("Skins").press("Neapolitan").scrolls("skins").press("Back");
        phone.press("Themes").press("Engine Room").scrolls("themes").press("Back");
        phone.press("Skin Editor").scrolls("skin editor").press("Back");
        phone.press("Lucky Wheel").fits("wheel").press("Spin").fits("prize").press("Back");
        phone.press("Play Online").press("Join").fits("failed join").press("Back");
        phone.press("Play").seat.pass(1.0);
        phone.fits("run").press("Pause").fits("pause").press("End the run").fits("question");
        phone.press("Yes, end it").fits("run ended");
    });
}

#[test]
fn the_arena_fits_online() {
    Phone::each(
        &[UPRIGHT, SIDEWAYS],
        || Seat::with(r#"{ "kind": "arena" }"#),
        |phone| {
            let (address, goodbye) = super::online::serve();
            (phone.seat.progress().server, phone.seat.progress().name) =
                (address, "Maximiliana Rose".to_owned());
            phone.press("Play Online").press("Join").seat.await_text("joined");
            phone.fits("online").press("Pause").fits("online menu");
            goodbye.send(gullet_engine::arena::online::DisconnectReason::Silent).unwrap();
            phone.seat.await_text("Connection lost");
            phone.fits("lost");
        },
    );
}

#[test]
fn the_reef_fits() {
    let seat = || {
        let mut seat = built_in(include_str!("../../../levels/reef/kelp-forest.json"), &json!({}));
        let progress = seat.reef_progress();
        (progress.gems, progress.player_setup.players, progress.player_setup.versus) =
            (4_321, 3, true);
        seat
    };
    Phone::each(&[UPRIGHT], seat, |phone| _ = phone.fits("turn"));
    Phone::each(&[SIDEWAYS], seat, |phone| {
        phone.fits("lobby").press("3 players").scrolls("players");
        phone.press("Change keys").press("Key for Dash: Space").scrolls("keys");
        phone.seat.frame([super::key(Key::Backspace, true), Event::PointerGone]);
        phone
            .scrolls("long key")
            .press("Back")
            .press("Back")
            .press("Play")
            .fits("run")
            .press("Pause")
            .fits("pause");
        phone
            .press("End the run")
            .press("Yes, end it")
            .fits("versus result")
            .press("Shop")
            .scrolls("shop");
        for ware in [
            "Kelp",
            "Seagrass",
            "Crab",
            "Anemone",
            "Starfish",
            "Amphora",
            "Sponge",
            "Turtle",
            "Head of the Stone Golem",
        ] {
            phone.press(ware).scrolls(ware).press("Buy ");
        }
        phone.seat.wait_for("The reef lives again");
        phone.fits("ending");
    });
}

#[test]
fn a_story_and_an_ending_fit() {
    let game = super::own_games::attic(&json!({ "language": "en" }));
    Phone::each(
        &[UPRIGHT, SIDEWAYS],
        || super::own_games::seat_at(&game),
        |phone| {
            phone
                .press("Start")
                .scrolls("prologue")
                .press("Skip")
                .scrolls("opening")
                .press("Continue")
                .seat
                .walk("RRRRR");
            phone.seat.wait_for("Finish");
            phone
                .fits("outro")
                .press("Finish")
                .scrolls("last page")
                .press("Continue")
                .scrolls("ending");
        },
    );
}

#[test]
fn a_goal_its_result_and_its_replay_fit() {
    Phone::each(
        &[UPRIGHT, SIDEWAYS],
        || Seat::with(&super::goal_levels::errand()),
        |phone| {
            phone.fits("goal").press("Start").seat.swim_to(Key::D, "Gold medal!");
            phone
                .fits("result")
                .press("Watch")
                .fits("replay")
                .press("Let me try")
                .fits("goal with a best");
            phone.press("Start").fits("run").press("Pause").fits("pause");
        },
    );
}

#[test]
fn a_round_of_teams_fits() {
    let config = super::runs::TEAMS.replace("\"breakSeconds\": 5", "\"breakSeconds\": 60");
    Phone::each(
        &[UPRIGHT, SIDEWAYS],
        || Seat::with(&config),
        |phone| {
            phone.press("Play").fits("round").seat.wait_for("Next round in");
            phone.fits("result");
        },
    );
}
