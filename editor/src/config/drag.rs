//! Turns a drag on the map into an edit: of where an object is, of its size, or of a new one.

use eframe::egui::{Pos2, Vec2, pos2, vec2};
use gullet_engine::level::Schema;
use serde_json::{Value, json};

use super::objects::{MapObject, Outline};
use super::schema::FormSchema;
use crate::command::ObjectKind;

/// The part of an object that is held.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DragHandle {
    Body,
    Size,
    End(usize),
}

/// Where each handle is. That of a band is on its upper edge, in the middle of the world.
pub fn handles(outline: Outline) -> Vec<(DragHandle, Pos2)> {
    match outline {
        Outline::Circle { centre, radius } => vec![(DragHandle::Size, centre + vec2(radius, 0.0))],
        Outline::Wall { ends: [from, to], radius } => {
            let side = from.lerp(to, 0.5) + (to - from).normalized().rot90() * radius;
            vec![(DragHandle::End(0), from), (DragHandle::End(1), to), (DragHandle::Size, side)]
        }
        Outline::Band { y, height } => vec![(DragHandle::Size, pos2(0.0, y + height / 2.0))],
        Outline::Point(_) | Outline::OnFloor(_) => Vec::new(),
    }
}

/// What places and sizes are rounded to.
#[derive(Clone, Copy)]
pub struct Snap(pub Option<f32>);

impl Snap {
    fn round(value: f32, step: f32) -> f64 {
        (f64::from((value / step).round()) * f64::from(step) * 10.0).round() / 10.0
    }

    fn place(self, value: f32) -> f64 {
        Self::round(value, self.0.unwrap_or(0.1))
    }

    fn size(self, value: f32) -> f64 {
        Self::round(value, self.0.map_or(0.1, |step| (step / 5.0).max(0.5)))
    }
}

pub struct Drag {
    pub pointer: String,
    outline: Outline,
    grip: DragHandle,
    from: Pos2,
    /// Until the pointer has really moved, a click changes no number.
    pub to: Option<Pos2>,
    /// What it adds, before it goes on to size that.
    adds: Option<ObjectKind>,
}

impl Drag {
    pub fn of_object(object: &MapObject, grip: DragHandle, from: Pos2) -> Self {
        Self {
            pointer: object.pointer.clone(),
            outline: object.outline,
            grip,
            from,
            to: None,
            adds: None,
        }
    }

    /// Adds entry `index` to the list of that kind.
    pub fn add(object_kind: ObjectKind, index: usize, at: Pos2, snap: Snap) -> Self {
        let from = pos2(snap.place(at.x) as f32, snap.place(at.y) as f32);
        let (outline, grip) = match object_kind {
            ObjectKind::Wall | ObjectKind::Ridge => {
                (Outline::Wall { ends: [from; 2], radius: 0.0 }, DragHandle::End(1))
            }
            ObjectKind::SharkLane => (Outline::Band { y: from.y, height: 0.0 }, DragHandle::Size),
            ObjectKind::Start => (Outline::Point(from), DragHandle::Body),
            _ => (Outline::Circle { centre: from, radius: 0.0 }, DragHandle::Size),
        };
        Self {
            pointer: format!("{}/{index}", object_kind.list()),
            outline,
            grip,
            from,
            to: None,
            adds: Some(object_kind),
        }
    }

    pub fn apply(&self, schema: Schema, config: &mut Value, snap: Snap) {
        self.adds
            .into_iter()
            .for_each(|object_kind| schema.push(config, object_kind.list(), json!({})));
        let mut writer = ObjectWriter { schema, config, object: &self.pointer, snap };
        if let Some(object_kind) = self.adds {
            writer.shift(self.outline, Vec2::ZERO);
            if matches!(object_kind, ObjectKind::Wall | ObjectKind::Ridge) {
                writer.point("to", self.from + vec2(20.0, 0.0));
                writer.size("radius", 1.0);
            }
        }
        let Some(to) = self.to else { return };
        match (self.grip, self.outline) {
            (DragHandle::Body, outline) => writer.shift(outline, to - self.from),
            (DragHandle::End(end), _) => writer.point(["centre", "to"][end], to),
            (DragHandle::Size, Outline::Band { y, .. }) => {
                writer.size("height", 2.0 * (to.y - y).abs());
            }
            (
                DragHandle::Size,
                outline @ (Outline::Circle { radius, .. } | Outline::Wall { radius, .. }),
            ) => {
                writer.size("radius", outline.distance(to) + radius);
            }
            (DragHandle::Size, _) => {}
        }
    }
}

/// Writes one object's numbers, within their limits.
pub struct ObjectWriter<'a> {
    pub schema: Schema,
    pub config: &'a mut Value,
    pub object: &'a str,
    pub snap: Snap,
}

impl ObjectWriter<'_> {
    pub fn number(&mut self, field: &str, number: f64) {
        let pointer = format!("{}/{field}", self.object);
        self.schema.set(self.config, &pointer, self.schema.at(&pointer).number(number));
    }

    fn size(&mut self, field: &str, size: f32) {
        self.number(field, self.snap.size(size));
    }

    fn point(&mut self, field: &str, point: Pos2) {
        let pointer = format!("{}/{field}", self.object);
        let value =
            [point.x, point.y].map(|value| self.schema.at(&pointer).number(self.snap.place(value)));
        self.schema.set(self.config, &pointer, json!(value));
    }

    /// A wall keeps its length and its angle, so only its first end snaps.
    pub fn shift(&mut self, outline: Outline, by: Vec2) {
        match outline {
            Outline::Circle { centre, .. } | Outline::Point(centre) => {
                self.point("centre", centre + by);
            }
            Outline::Wall { ends: [from, to], .. } => {
                let (snap, moved) = (self.snap, from + by);
                let moved = pos2(snap.place(moved.x) as f32, snap.place(moved.y) as f32);
                self.snap = Snap(None);
                self.point("centre", moved);
                self.point("to", moved + (to - from));
                self.snap = snap;
            }
            Outline::Band { y, .. } => self.number("y", self.snap.place(y + by.y)),
            Outline::OnFloor(point) => self.number("x", self.snap.place(point.x + by.x)),
        }
    }
}
