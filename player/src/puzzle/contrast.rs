//! Finds the pieces that would be hard to see against a look.

use eframe::egui::Color32;
use gullet_engine::pack::{BackdropShape, Look, ToppingShape};

use super::palette::{self, rgb};

/// Colours that are less far apart than this are hard to tell apart at a glance. Black is 1 from white.
const LEAST_DIFFERENCE: f32 = 0.1;

/// A sentence for each thing that is too like what is behind or under it, in a level with this many snakes.
pub fn hard_to_see(look: &Look, snakes: usize) -> Vec<String> {
    let [top, middle, horizon] = look.sky.map(rgb);
    let mut behind = vec![
        ("the sky", top.lerp_to_gamma(middle, 0.6)),
        ("the sky", middle),
        ("the sky", middle.lerp_to_gamma(horizon, 0.4)),
    ];
    if !matches!(look.backdrop, BackdropShape::Hills | BackdropShape::None) {
        behind.push(("the backdrop", rgb(look.backdrop_colour).lerp_to_gamma(middle, 0.3)));
    }
    let surface = match look.topping_shape {
        ToppingShape::None => ("the ground", rgb(look.ground)),
        _ => ("the topping", rgb(look.topping)),
    };
    let snake = |index: usize| (format!("Snake {}", index + 1), palette::snake(look, index)[0]);
    let others = [
        ("Fruit", palette::fruit(look.fruit_shape)),
        ("A block", palette::block(0)),
        ("The ground", rgb(look.ground)),
    ];
    let pieces =
        (0..snakes).map(snake).chain(others.map(|(name, colour)| (name.to_owned(), colour)));
    let warning = |(index, (name, colour)): (usize, (String, Color32))| {
        let mut near = behind.iter().chain((index < snakes).then_some(&surface));
        let (against, _) = near.find(|it| difference(colour, it.1) < LEAST_DIFFERENCE)?;
        Some(format!("{name} would be hard to see against {against}."))
    };
    pieces.enumerate().filter_map(warning).collect()
}

/// The "redmean" distance, which weights each channel about as the eye does.
fn difference(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(Color32::to_normalized_gamma_f32);
    let redness = (a[0] + b[0]) / 2.0;
    let weights = [2.0 + redness, 4.0, 3.0 - redness];
    (0..3).map(|channel| weights[channel] * (a[channel] - b[channel]).powi(2)).sum::<f32>().sqrt()
        / 3.0
}

#[cfg(test)]
mod tests {
    use gullet_engine::pack::BuiltInLook;

    use super::*;

    #[test]
    fn the_built_in_looks_are_clear_and_a_pink_sky_hides_the_pink_snake() {
        for &look in BuiltInLook::ALL {
            assert_eq!(hard_to_see(&look.into(), 1), [""; 0], "{look:?}");
        }
        let pink = Look { sky: [[0xff, 0x66, 0x99]; 3], ..Look::default() };
        assert_eq!(hard_to_see(&pink, 2), ["Snake 1 would be hard to see against the sky."]);
    }
}
