//! The map, on which objects are added, dragged and resized.

use eframe::egui::{
    Align2, Color32, CursorIcon, Event, FontId, PointerButton, Pos2, Rect, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, pos2,
};
use gullet_engine::level::count;

use super::ConfigEditor;
use super::art::{MapPainter, fitted};
use super::drag::{Drag, DragHandle, Snap, handles};
use super::form::Form;
use super::objects::{Layout, MapObject, Outline, label};
use crate::messages::message;
use crate::style::{NAVY, RED};
use crate::widgets::Viewport;

/// How near the pointer must be to take hold of something, and how far it must then move, in points.
const GRAB_DISTANCE: f32 = 7.0;
const DRAG_THRESHOLD: f32 = 3.0;

impl ConfigEditor {
    pub(super) fn map(&mut self, ui: &mut Ui, form: &mut Form) {
        let Some(layout) = Layout::of(&form.reading) else { return };
        let (room, painter) = (ui.max_rect(), ui.painter_at(ui.max_rect()));
        let world = self.viewport.frame(ui, room, fitted(room.shrink(22.0), layout.half));
        let (map, response) = (
            MapPainter::new(&painter, world, layout.half),
            ui.allocate_rect(world.intersect(room), Sense::CLICK | Sense::DRAG),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "World map"));
        let snap = Snap(self.snaps.then(|| grid_step(map.scale)));
        self.handle_pointer(ui, &map, &layout, form, snap);

        let layout = Layout::of(form.document.reading()).unwrap_or(layout);
        map.ground(layout.ground);
        snap.0.into_iter().for_each(|step| map.grid(step));
        match self.deaths() {
            Some((points, _)) => map.heat(&points),
            None => self.live.trial().into_iter().for_each(|trial| map.trial(trial)),
        }
        self.draw_objects(ui, &map, &layout, form);

        let corner = |text: String, point, align| {
            painter.text(point, align, text, FontId::proportional(12.0), ui.visuals().text_color())
        };
        corner(self.hint_text(), room.left_top(), Align2::LEFT_TOP);
        if let Some(point) =
            ui.input(|input| input.pointer.hover_pos()).filter(|_| ui.rect_contains_pointer(room))
        {
            let (at, held) = (map.world(point), self.object_under(&map, &layout, point));
            let name = held.map(|(object, _)| label(&object.pointer)).unwrap_or_default();
            corner(
                format!("[{:.1}, {:.1}]  {name}", at.x, at.y),
                room.left_bottom(),
                Align2::LEFT_BOTTOM,
            );
            ui.ctx().set_cursor_icon(match (self.placing, held) {
                _ if Viewport::is_grabbing(ui) => CursorIcon::Grabbing,
                (Some(_), _) => CursorIcon::Crosshair,
                (None, Some((_, DragHandle::Body))) => CursorIcon::Move,
                (None, Some(_)) => CursorIcon::Grab,
                (None, None) => CursorIcon::Default,
            });
            if let Some(problem) = held.and_then(|(object, _)| form.problem(&object.pointer)) {
                response.on_hover_text_at_pointer(message(problem));
            }
        }
    }

    /// The points of the heat map if it is on, and what they are. People's deaths come before the test bot's.
    fn deaths(&self) -> Option<(Vec<Pos2>, String)> {
        let on_map = |point: gullet_engine::arena::Vec2| pos2(point.x, point.y);
        let people = Vec::from_iter(self.playtests.deaths().map(on_map));
        if !self.shows_deaths {
            return None;
        } else if !people.is_empty() {
            let text = format!("Where people died in playtests: {}.", count(people.len(), "death"));
            return Some((people, text));
        }
        let runs = &self.tasks.balance()?.runs;
        let points = runs.iter().flat_map(|run| &run.deaths).map(|death| on_map(death.point));
        Some((points.collect(), format!("Where the test bot died in {} runs.", runs.len())))
    }

    fn hint_text(&self) -> String {
        match (self.placing, self.deaths()) {
            (Some(_), _) => "Click to add it, or drag to give it its size.".to_owned(),
            (None, Some((_, text))) => text,
            (None, None) if self.shows_deaths => {
                "Deaths are shown once the bots have played.".to_owned()
            }
            (None, None) if self.live.run.is_some() => {
                "The player of this run is white.".to_owned()
            }
            (None, None) => "The white bot stands in for a player.".to_owned(),
        }
    }

    fn draw_objects(&self, ui: &Ui, map: &MapPainter, layout: &Layout, form: &Form) {
        for &(player, point) in &layout.default_starts {
            map.outline(
                Outline::Point(point),
                Color32::TRANSPARENT,
                Stroke::new(1.0, Color32::from_white_alpha(130)),
            );
            map.painter.text(
                map.screen(point),
                Align2::CENTER_CENTER,
                player + 1,
                FontId::proportional(10.0),
                Color32::from_white_alpha(170),
            );
        }
        let mut captions = Vec::new();
        for object in &layout.objects {
            map.object(object);
            map.caption(object, ui.visuals().weak_text_color(), &mut captions);
            if form.problem(&object.pointer).is_some() {
                map.outline(object.outline, RED.gamma_multiply(0.25), Stroke::new(3.5, RED));
            }
        }
        if let Some(object) = self.selected_in(layout) {
            map.outline(object.outline, Color32::TRANSPARENT, Stroke::new(1.5, Color32::WHITE));
            for (_, point) in handles(object.outline) {
                map.painter.rect(
                    Rect::from_center_size(map.screen(point), Vec2::splat(7.0)),
                    1,
                    Color32::WHITE,
                    (1.0, NAVY),
                    StrokeKind::Outside,
                );
            }
        }
    }

    pub(super) fn selected_in<'a>(&self, layout: &'a Layout) -> Option<&'a MapObject> {
        layout.objects.iter().find(|object| Some(&object.pointer) == self.selected.as_ref())
    }

    /// What a press would take hold of. On something tiny, the middle goes before the handle.
    fn object_under<'a>(
        &self,
        map: &MapPainter,
        layout: &'a Layout,
        point: Pos2,
    ) -> Option<(&'a MapObject, DragHandle)> {
        let handle = self.selected_in(layout).and_then(|object| {
            let middle = match object.outline {
                Outline::Circle { centre, .. } => Some(centre),
                Outline::Wall { ends: [from, to], .. } => Some(from.lerp(to, 0.5)),
                _ => None,
            };
            let grips = middle
                .map(|middle| (DragHandle::Body, middle))
                .into_iter()
                .chain(handles(object.outline));
            let (grip, gap) = grips
                .map(|(grip, at)| (grip, map.screen(at).distance(point)))
                .min_by(|a, b| a.1.total_cmp(&b.1))?;
            (gap <= GRAB_DISTANCE).then_some((object, grip))
        });
        let is_hit = |object: &&MapObject| {
            object.outline.distance(map.world(point)) * map.scale <= GRAB_DISTANCE
        };
        handle.or(layout.objects.iter().rfind(is_hit).map(|object| (object, DragHandle::Body)))
    }

    fn handle_pointer(
        &mut self,
        ui: &Ui,
        map: &MapPainter,
        layout: &Layout,
        form: &mut Form,
        snap: Snap,
    ) {
        if Viewport::is_pinching(ui) {
            // The first of the two fingers has begun a drag.
            self.drag.take().inspect(|_| form.document.cancel_gesture());
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            match (event, &mut self.drag) {
                (
                    Event::PointerButton {
                        pos, button: PointerButton::Primary, pressed: true, ..
                    },
                    None,
                ) if Viewport::takes_press(ui, map.painter.clip_rect(), pos) => {
                    let at = map.world(pos);
                    self.drag = match self
                        .placing
                        .take()
                        .filter(|object_kind| form.has_room(object_kind.list()))
                    {
                        Some(object_kind) => {
                            Some(Drag::add(object_kind, form.length(object_kind.list()), at, snap))
                        }
                        None => self
                            .object_under(map, layout, pos)
                            .map(|(object, grip)| Drag::of_object(object, grip, at)),
                    };
                    self.selected = self.drag.as_ref().map(|drag| drag.pointer.clone());
                    self.pressed_at = pos;
                    form.document.end_gesture();
                }
                (Event::PointerMoved(pos), Some(drag))
                    if drag.to.is_some() || self.pressed_at.distance(pos) > DRAG_THRESHOLD =>
                {
                    drag.to = Some(map.world(pos));
                }
                (
                    Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false),
                    Some(_),
                ) => {
                    self.end_drag();
                    form.document.end_gesture();
                }
                _ => continue,
            }
            if let Some(drag) = &self.drag {
                form.document
                    .gesture(ui.scope_id(), |config| drag.apply(form.schema, config, snap));
            }
        }
    }
}

/// The finest round step whose lines are not too close on the screen.
fn grid_step(scale: f32) -> f32 {
    [1.0, 2.0, 5.0, 10.0, 20.0, 50.0].into_iter().find(|step| step * scale >= 11.0).unwrap_or(100.0)
}
