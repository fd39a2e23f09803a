//! Numbers as people type them, and the question that is asked when one could mean two things.

use eframe::egui::{Context, Id};

use crate::widgets::{answers, modal};

/// The numbers that a text can mean: none, one, or for `1,000` two. A point is taken for a decimal
/// point, unless the number must be whole.
pub fn possible_values(text: &str, is_whole: bool) -> Vec<f64> {
    let tidy = text.replace(|c: char| c.is_whitespace() || c == '\'', "").replace('−', "-");
    let parse = |text: String| text.parse().ok().filter(|number: &f64| number.is_finite());
    let with_groups = |[group, point]: [char; 2]| {
        let whole = tidy.split(point).next()?.trim_start_matches('-');
        let (first, rest) = whole.split_once(group)?;
        let is_grouped = (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && rest.split(group).all(|digits| digits.len() == 3);
        parse(tidy.replace(group, "").replace(point, ".")).filter(|_| is_grouped)
    };
    let plain = parse(tidy.replace(',', "."));
    let by_points = with_groups(['.', ',']).filter(|_| is_whole || plain.is_none());
    [with_groups([',', '.']).or(by_points), plain].into_iter().flatten().collect()
}

/// What was typed into the field at `pointer`, when it is not exactly one number.
#[derive(Clone)]
pub struct UnclearNumber {
    pub pointer: String,
    pub typed: String,
    pub possible_values: Vec<f64>,
}

impl UnclearNumber {
    fn id() -> Id {
        Id::unique("unclear number")
    }

    /// The field keeps its value until this is answered.
    pub fn raise(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Self::id(), self));
        context.request_repaint();
    }

    pub fn is_raised(context: &Context) -> bool {
        context.data(|data| data.get_temp::<Self>(Self::id()).is_some())
    }

    /// Asks about the one that is raised. Once a number is chosen, returns it with its field.
    pub fn ask(context: &Context) -> Option<(String, f64)> {
        let Self { pointer, typed, possible_values } =
            context.data(|data| data.get_temp(Self::id()))?;
        let answer = modal(context, "Which number?", |ui| match possible_values[..] {
            [large, small] => {
                ui.label(format!("“{typed}” can be read in two ways."));
                answers(ui, [&large.to_string(), &small.to_string(), "Cancel"])
            }
            _ => {
                ui.label(format!("“{typed}” is not a number, so the field is as it was."));
                answers(ui, ["OK"])
            }
        });
        let answer = answer?;
        context.data_mut(|data| data.remove::<Self>(Self::id()));
        Some((pointer, *possible_values.get(answer?)?))
    }
}
