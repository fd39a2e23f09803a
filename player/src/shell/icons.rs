//! Icons, drawn as strokes.

use eframe::egui::emath::Rot2;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Shape, Vec2, vec2};
use gullet_engine::puzzle::Direction;

#[derive(Clone, Copy)]
pub enum Icon {
    Undo,
    Redo,
    Restart,
    Hint,
    Camera,
    Menu,
    Swap,
    Arrow(Direction),
    Tick,
    Star,
    Bolt,
    Play,
    Pause,
    Basket,
    Gem,
    Home,
    Lock,
    Coin,
    Crown,
    Person,
    Magnet,
    Eye,
    Double,
    Flag,
    Share,
}

const BOLT: [[f32; 2]; 7] = [
    [0.25, -1.0],
    [0.1, -0.18],
    [0.6, -0.18],
    [-0.25, 1.0],
    [-0.1, 0.18],
    [-0.6, 0.18],
    [0.25, -1.0],
];
const CROWN: [[f32; 2]; 8] = [
    [-0.95, -0.55],
    [-0.42, 0.0],
    [0.0, -0.8],
    [0.42, 0.0],
    [0.95, -0.55],
    [0.72, 0.65],
    [-0.72, 0.65],
    [-0.95, -0.55],
];

const HEXAGON: [[f32; 2]; 7] =
    [[0.0, -1.0], [0.9, -0.5], [0.9, 0.5], [0.0, 1.0], [-0.9, 0.5], [-0.9, -0.5], [0.0, -1.0]];
const HOUSE: [[f32; 2]; 8] = [
    [0.0, -0.9],
    [0.95, 0.0],
    [0.62, 0.0],
    [0.62, 0.85],
    [-0.62, 0.85],
    [-0.62, 0.0],
    [-0.95, 0.0],
    [0.0, -0.9],
];

/// Points along a circle, between two angles in degrees, clockwise from the right.
pub(super) fn arc(centre: [f32; 2], radius: f32, [from, to]: [f32; 2]) -> Vec<Vec2> {
    let angle = |step: u8| (from + (to - from) * f32::from(step) / 24.0).to_radians();
    (0..=24).map(|step| Vec2::from(centre) + Vec2::angled(angle(step)) * radius).collect()
}

/// A line with round ends and joins.
pub(super) fn stroke(painter: &Painter, points: &[Pos2], width: f32, colour: Color32) {
    for &pair in points.array_windows() {
        painter.line_segment(pair, (width, colour));
    }
    painter.extend(
        points.iter().map(|&point| Shape::circle_filled(point, width / 2.0 - 0.25, colour)),
    );
}

fn line(points: &[[f32; 2]]) -> Vec<Vec2> {
    points.iter().map(Vec2::from).collect()
}

fn moved(lines: Vec<Vec<Vec2>>, by: &dyn Fn(Vec2) -> Vec2) -> Vec<Vec<Vec2>> {
    lines.into_iter().map(|line| line.into_iter().map(by).collect()).collect()
}

fn star() -> Vec<Vec2> {
    let corner = |n: u8| {
        Vec2::angled((f32::from(n) * 36.0 - 90.0).to_radians()) * [0.95, 0.45][usize::from(n % 2)]
    };
    (0..=10).map(corner).collect()
}

fn lock() -> Vec<Vec<Vec2>> {
    let body = line(&[[-0.7, -0.1], [0.7, -0.1], [0.7, 0.85], [-0.7, 0.85], [-0.7, -0.1]]);
    let bow =
        [line(&[[-0.42, -0.1]]), arc([0.0, -0.5], 0.42, [180.0, 360.0]), line(&[[0.42, -0.1]])];
    vec![body, bow.concat()]
}

fn magnet() -> Vec<Vec<Vec2>> {
    let bend = |radius: f32| {
        let turn = arc([0.0, 0.1], radius, [0.0, 180.0]);
        [line(&[[radius, -0.8]]), turn, line(&[[-radius, -0.8]])].concat()
    };
    vec![bend(0.74), bend(0.52)]
}

fn eye() -> Vec<Vec<Vec2>> {
    let lids = [arc([0.0, 0.6], 1.2, [210.0, 330.0]), arc([0.0, -0.6], 1.2, [30.0, 150.0])];
    vec![lids.concat(), arc([0.0, 0.0], 0.14, [0.0, 360.0])]
}

/// "×2".
fn double() -> Vec<Vec<Vec2>> {
    let two = [arc([0.52, -0.3], 0.38, [190.0, 395.0]), line(&[[0.14, 0.68], [0.94, 0.68]])];
    vec![two.concat(), line(&[[-0.95, -0.15], [-0.3, 0.55]]), line(&[[-0.95, 0.55], [-0.3, -0.15]])]
}

impl Icon {
    /// `radius` is half of the icon's size.
    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
        let lines = self.lines();
        for line in &lines {
            let points: Vec<Pos2> = line.iter().map(|&point| centre + point * radius).collect();
            stroke(painter, &points, radius * 0.28, colour);
        }
        if matches!(
            self,
            Self::Star | Self::Bolt | Self::Gem | Self::Play | Self::Coin | Self::Crown
        ) {
            let mut mesh = Mesh::default();
            [Vec2::ZERO]
                .iter()
                .chain(&lines[0])
                .for_each(|&point| mesh.colored_vertex(centre + point * radius, colour));
            (1..lines[0].len() as u32).for_each(|corner| mesh.add_triangle(0, corner, corner + 1));
            painter.add(mesh);
        }
    }

    /// In a square from -1 to 1.
    fn lines(self) -> Vec<Vec<Vec2>> {
        match self {
            Self::Undo => vec![
                [line(&[[-0.9, -0.4]]), arc([0.3, 0.2], 0.6, [-90.0, 90.0]), line(&[[-0.3, 0.8]])]
                    .concat(),
                line(&[[-0.4, -0.9], [-0.9, -0.4], [-0.4, 0.1]]),
            ],
            Self::Redo => moved(Self::Undo.lines(), &|point| vec2(-point.x, point.y)),
            Self::Restart => vec![
                arc([0.0, 0.0], 0.85, [20.0, 325.0]),
                line(&[[0.85, -1.0], [0.85, -0.35], [0.2, -0.35]]),
            ],
            Self::Hint => vec![
                [
                    line(&[[-0.3, 0.55]]),
                    arc([0.0, -0.35], 0.68, [130.0, 410.0]),
                    line(&[[0.3, 0.55], [-0.3, 0.55]]),
                ]
                .concat(),
                line(&[[-0.2, 0.98], [0.2, 0.98]]),
            ],
            Self::Camera => vec![
                line(&HEXAGON),
                line(&[[-0.9, -0.5], [0.0, 0.0], [0.9, -0.5]]),
                line(&[[0.0, 0.0], [0.0, 1.0]]),
            ],
            Self::Menu => [-0.65, 0.0, 0.65].map(|y| line(&[[-0.85, y], [0.85, y]])).into(),
            Self::Swap => {
                let arrow = vec![
                    line(&[[-0.9, -0.5], [0.9, -0.5]]),
                    line(&[[0.5, -0.9], [0.9, -0.5], [0.5, -0.1]]),
                ];
                [arrow.clone(), moved(arrow, &|point| -point)].concat()
            }
            Self::Arrow(direction) => {
                let (dx, dy) = direction.offset();
                let turn = Rot2::from_angle(vec2(dx.into(), dy.into()).angle());
                moved(
                    vec![
                        line(&[[-0.8, 0.0], [0.8, 0.0]]),
                        line(&[[0.1, -0.7], [0.8, 0.0], [0.1, 0.7]]),
                    ],
                    &|point| turn * point,
                )
            }
            Self::Bolt => vec![line(&BOLT)],
            Self::Play => vec![line(&[[-0.5, -0.75], [0.8, 0.0], [-0.5, 0.75], [-0.5, -0.75]])],
            Self::Pause => [-0.4, 0.4].map(|x| line(&[[x, -0.75], [x, 0.75]])).into(),
            Self::Home => vec![line(&HOUSE)],
            Self::Lock => lock(),
            Self::Coin => vec![arc([0.0, 0.0], 0.8, [0.0, 360.0])],
            Self::Crown => vec![line(&CROWN)],
            Self::Person => {
                vec![arc([0.0, -0.45], 0.36, [0.0, 360.0]), arc([0.0, 0.95], 0.72, [180.0, 360.0])]
            }
            Self::Magnet => magnet(),
            Self::Eye => eye(),
            Self::Flag => vec![line(&[[-0.6, 0.95], [-0.6, -0.9], [0.8, -0.42], [-0.6, 0.05]])],
            Self::Share => vec![
                line(&[[0.0, 0.3], [0.0, -0.9]]),
                line(&[[-0.45, -0.45], [0.0, -0.9], [0.45, -0.45]]),
                line(&[[-0.8, 0.1], [-0.8, 0.85], [0.8, 0.85], [0.8, 0.1]]),
            ],
            Self::Double => double(),
            Self::Basket => vec![
                line(&[[-0.95, -0.2], [0.95, -0.2], [0.65, 0.85], [-0.65, 0.85], [-0.95, -0.2]]),
                arc([0.0, -0.3], 0.52, [180.0, 360.0]),
            ],
            Self::Gem => vec![line(&[
                [-0.45, -0.7],
                [0.45, -0.7],
                [0.85, -0.2],
                [0.0, 0.85],
                [-0.85, -0.2],
                [-0.45, -0.7],
            ])],
            Self::Tick => vec![line(&[[-0.75, 0.05], [-0.2, 0.6], [0.8, -0.55]])],
            Self::Star => vec![star()],
        }
    }
}
