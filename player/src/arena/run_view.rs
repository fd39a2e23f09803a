//! An arena that is played for a goal, or whose run is being watched.

use eframe::egui::{Pos2, Rect, Ui};
use gullet_engine::arena::{Arena, Input, Snake, Vec2};
use gullet_engine::goal::{Reach, RunWorld};
use gullet_engine::pack::Pack;
use gullet_engine::trial::Trial;

use super::cosmetics::Skin;
use super::extras::Extras;
use super::scene::{Scene, lift};
use super::session::Session;
use super::steering::Steering;
use super::themes::Theme;
use super::{hud, lessons};
use crate::gfx;
use crate::language::own_text;
use crate::run_view::RunView;
use crate::shell::Shell;

pub struct ArenaRunView {
    session: Session,
    scene: Scene,
    steering: Steering,
    bot_names: Vec<String>,
}

impl ArenaRunView {
    /// It is empty until it is given a world.
    pub fn new(arena: &Arena, pack: Option<&Pack>) -> Self {
        Self {
            session: Session::new(arena, 0),
            scene: Scene::new(arena, Theme::of_floor(arena.config().world.floor)),
            steering: Steering::default(),
            bot_names: Extras::of(pack).bot_names(),
        }
    }
}

impl RunView for ArenaRunView {
    fn set_world(&mut self, game: Trial, seed: u32) {
        let Trial::Arena(world, me) = game else { return };
        self.session = Session::of_player(*world, me, seed, &self.bot_names);
        if let Some(id) = self.session.world.rival() {
            let rival = self.session.world.arena().config().rival.clone();
            let name = Some(own_text(&rival.name))
                .filter(|it| !it.is_empty())
                .or(self.bot_names.last().cloned());
            self.session.world.rename(id, name.unwrap_or_default());
            self.session.dress(id, Skin::of_rival(&rival));
        }
        self.steering.straighten();
    }

    fn score(&self) -> u64 {
        self.session.my_snake().map_or(0, Snake::ranked_score).into()
    }

    fn read_input(&mut self, ui: &Ui, shell: &Shell, buttons: Rect) -> Input {
        let (screen, head) = (ui.max_rect(), self.project(self.head(), ui.max_rect()));
        ui.input(|input| self.steering.read(input, shell, screen, head, buttons))
    }

    fn advance(
        &mut self,
        seconds: f32,
        shell: &mut Shell,
        play: &mut dyn FnMut(&mut dyn RunWorld) -> bool,
    ) {
        self.session.advance_with(
            seconds,
            !shell.settings.reduced_motion,
            &mut shell.audio,
            |world| play(world),
        );

        shell.whoosh = seconds > 0.0
            && !self.session.is_still
            && self.session.my_snake().is_some_and(Snake::is_boosting);
    }

    fn paint(&mut self, ui: &Ui, shell: &Shell) {
        let viewpoint = self.session.viewpoint(ui.max_rect());
        gfx::paint(ui, ui.max_rect(), self.session.picture(&self.scene, viewpoint, shell.quality));
        hud::marks(ui, &self.session, &viewpoint, false);
    }

    fn paint_controls(&self, ui: &Ui) {
        hud::map_and_controls(ui, &self.session, &self.steering);
    }

    fn head(&self) -> Vec2 {
        self.session.my_snake().map_or(Vec2::ZERO, |me| self.session.head(me).unwrap_or(me.head()))
    }

    fn project(&self, point: Vec2, screen: Rect) -> Pos2 {
        // A far point may be behind the camera, so one on the way stands in for it.
        let config = self.session.world.arena().config();
        let reach = self.session.my_snake().map_or(0.0, |me| me.view_reach(config));
        self.session
            .viewpoint(screen)
            .project(lift(self.head().move_towards(point, 3.0 * reach), 0.0))
    }

    fn help(&self, shell: &Shell) -> String {
        lessons::help(shell.device, &shell.bindings, self.session.world.arena().config())
    }

    fn quarry(&self) -> Option<Vec2> {
        let world = &self.session.world;
        let others =
            world.snakes().iter().filter(|it| it.is_alive() && Some(it.id()) != self.session.me);
        let wanted = others.filter(|it| match world.arena().config().goal.reach {
            Some(Reach::Rival) => world.rival() == Some(it.id()),
            Some(Reach::Bounties) => world.crowned() == Some(it.id()),
            reach => reach == Some(Reach::LastAlive),
        });
        wanted
            .map(Snake::head)
            .min_by(|a, b| a.distance(self.head()).total_cmp(&b.distance(self.head())))
    }
}
