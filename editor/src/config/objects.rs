//! What a config places in its world, as shapes.

use eframe::egui::{Pos2, Vec2, pos2, vec2};
use gullet_engine::arena::{ArenaFile, Surface, Zone};
use gullet_engine::level::{Kind, Reading};
use gullet_engine::reef::{ReefFile, Water};
use serde::Deserialize;

use crate::messages::{entry_label, words};

/// `/spawnZones/0` as "Spawn zone 1".
pub fn label(pointer: &str) -> String {
    let mut steps = pointer.split('/').skip(1);
    let (key, index) = (
        steps.next().unwrap_or_default(),
        steps.next().and_then(|step| step.parse::<usize>().ok()),
    );
    index.map_or(words(key), |index| entry_label(key, index))
}

/// In the world's units, with y upward.
#[derive(Clone, Copy)]
pub enum Outline {
    Circle {
        centre: Pos2,
        radius: f32,
    },
    Wall {
        ends: [Pos2; 2],
        radius: f32,
    },
    Band {
        y: f32,
        height: f32,
    },
    Point(Pos2),
    /// A point that moves only along the floor.
    OnFloor(Pos2),
}

impl Outline {
    /// Negative from inside.
    pub fn distance(self, point: Pos2) -> f32 {
        match self {
            Self::Circle { centre, radius } => centre.distance(point) - radius,
            Self::Wall { ends: [from, to], radius } => {
                let along = (point - from).dot(to - from) / from.distance_sq(to).max(f32::EPSILON);
                from.lerp(to, along.clamp(0.0, 1.0)).distance(point) - radius
            }
            Self::Band { y, height } => (point.y - y).abs() - height / 2.0,
            Self::Point(at) | Self::OnFloor(at) => at.distance(point),
        }
    }

    /// Of objects that overlap, the thinnest is on top.
    fn thickness(self) -> f32 {
        match self {
            Self::Circle { radius, .. } | Self::Wall { radius, .. } => radius,
            Self::Band { .. } => f32::MAX,
            Self::Point(_) | Self::OnFloor(_) => 0.0,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ObjectRole {
    Spawn,
    Food,
    PowerUp,
    Feast,
    Goal,
    /// With its flow.
    Current(Vec2),
    Solid,
    Lethal,
    Mine,
    Lane,
    Start,
    Shop,
}

#[derive(Clone)]
pub struct MapObject {
    pub pointer: String,
    pub outline: Outline,
    pub role: ObjectRole,
    /// What is written on it.
    pub text: String,
}

#[derive(Clone, Copy)]
pub enum Ground {
    Arena { corner: f32, is_lethal: bool },
    Reef(Water),
}

/// A config's world, whether or not the config is valid.
pub struct Layout {
    pub half: Vec2,
    pub ground: Ground,
    /// From the bottom up.
    pub objects: Vec<MapObject>,
    /// The starts that the config leaves to their defaults, by player.
    pub default_starts: Vec<(usize, Pos2)>,
}

impl Layout {
    pub fn of(reading: &Reading) -> Option<Self> {
        let mut layout = match reading.kind() {
            Kind::Arena => Self::of_arena(&ArenaFile::deserialize(reading.json()?).ok()?),
            Kind::Reef => Self::of_reef(&ReefFile::deserialize(reading.json()?).ok()?),
            _ => return None,
        };
        layout.objects.sort_by(|a, b| b.outline.thickness().total_cmp(&a.outline.thickness()));
        Some(layout)
    }

    fn new(half: [f32; 2], ground: Ground) -> Self {
        Self {
            half: vec2(half[0], half[1]),
            ground,
            objects: Vec::new(),
            default_starts: Vec::new(),
        }
    }

    fn add(&mut self, list: &str, entries: impl Iterator<Item = (Outline, ObjectRole, String)>) {
        let object = |(index, (outline, role, text))| MapObject {
            pointer: format!("{list}/{index}"),
            outline,
            role,
            text,
        };
        self.objects.extend(entries.enumerate().map(object));
    }

    fn add_goal_zones(&mut self, zones: &[Zone]) {
        let entry = |(zone, number): (&Zone, u32)| {
            (circle(zone.centre, zone.radius), ObjectRole::Goal, format!("Goal {number}"))
        };
        self.add("/goalZones", zones.iter().zip(1..).map(entry));
    }

    fn of_arena(config: &ArenaFile) -> Self {
        let ground = Ground::Arena {
            corner: config.world.corner_radius(),
            is_lethal: config.world.edge == Surface::Lethal,
        };
        let mut layout = Self::new(config.world.half_size().into(), ground);
        let spawns = config.spawn_zones.iter().zip(1..);
        layout.add(
            "/spawnZones",
            spawns.map(|(zone, number)| {
                let team = zone.team.map(|team| format!(", team {team}")).unwrap_or_default();
                (
                    circle(zone.centre, zone.radius),
                    ObjectRole::Spawn,
                    format!("Spawn {number}{team}"),
                )
            }),
        );
        let foods = config.food_zones.iter();
        layout.add(
            "/foodZones",
            foods.map(|zone| {
                (circle(zone.centre, zone.radius), ObjectRole::Food, format!("{} food", zone.count))
            }),
        );
        for (list, zones, role, text) in [
            ("/powerUpZones", &config.power_up_zones, ObjectRole::PowerUp, "Power-ups"),
            ("/feastZones", &config.feast_zones, ObjectRole::Feast, "Feast"),
        ] {
            let entry = |zone: &Zone| (circle(zone.centre, zone.radius), role, text.to_owned());
            layout.add(list, zones.iter().map(entry));
        }
        layout.add_goal_zones(&config.goal_zones);
        let obstacles = config.obstacles.iter().map(|it| {
            let role =
                if it.surface == Surface::Lethal { ObjectRole::Lethal } else { ObjectRole::Solid };
            (post_or_wall(it.centre, it.to, it.radius), role, String::new())
        });
        layout.add("/obstacles", obstacles);
        layout
    }

    fn of_reef(config: &ReefFile) -> Self {
        let mut layout =
            Self::new(config.world.half_size().into(), Ground::Reef(config.world.water));
        let depth = layout.half.y;
        let on_floor = |x| Outline::OnFloor(pos2(x, -depth));
        let lanes = config.shark_lanes.iter();
        layout.add(
            "/sharkLanes",
            lanes.map(|lane| {
                (
                    Outline::Band { y: lane.y, height: lane.height },
                    ObjectRole::Lane,
                    "Shark".to_owned(),
                )
            }),
        );
        let zones = config.spawn_zones.iter();
        layout.add(
            "/spawnZones",
            zones.map(|zone| {
                (
                    circle(zone.centre, zone.radius),
                    ObjectRole::Spawn,
                    format!("{} fish", zone.count),
                )
            }),
        );
        layout.add(
            "/mines",
            config
                .mines
                .iter()
                .map(|mine| (circle(mine.centre, mine.radius), ObjectRole::Mine, String::new())),
        );
        layout.add_goal_zones(&config.goal_zones);
        let rocks = config.rocks.iter().map(|it| post_or_wall(it.centre, it.to, it.radius));
        layout.add("/rocks", rocks.map(|outline| (outline, ObjectRole::Solid, String::new())));
        let currents = config.currents.iter().map(|it| {
            (
                circle(it.centre, it.radius),
                ObjectRole::Current(it.flow().to_array().into()),
                "Current".to_owned(),
            )
        });
        layout.add("/currents", currents);
        let items = config.shop.iter().zip(config.shop_places());
        layout.add(
            "/shop",
            items.map(|(entry, x)| (on_floor(x), ObjectRole::Shop, format!("{:?}", entry.item))),
        );
        let (outline, text) = (on_floor(config.golem.x), "Golem".to_owned());
        layout.objects.push(MapObject {
            pointer: "/golem".to_owned(),
            outline,
            role: ObjectRole::Shop,
            text,
        });
        let starts = config.starts.iter().zip(1..);
        layout.add(
            "/starts",
            starts.map(|(start, player)| {
                (Outline::Point(start.centre.into()), ObjectRole::Start, player.to_string())
            }),
        );
        let points = config.start_points().map(|point| pos2(point.x, point.y));
        layout.default_starts = points.into_iter().enumerate().skip(config.starts.len()).collect();
        layout
    }
}

fn circle(centre: [f32; 2], radius: f32) -> Outline {
    Outline::Circle { centre: centre.into(), radius }
}

fn post_or_wall(centre: [f32; 2], to: Option<[f32; 2]>, radius: f32) -> Outline {
    to.map_or(circle(centre, radius), |to| Outline::Wall {
        ends: [centre.into(), to.into()],
        radius,
    })
}
