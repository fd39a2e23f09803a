//! The map, and which levels it lets a player into.

use eframe::egui::{Key, Rect, Shape};
use egui_kittest::kittest::Queryable;

use super::{Seat, title};

fn is_locked(seat: &Seat, level: usize) -> bool {
    seat.shows(&format!("{}, Locked", title(level)))
}

#[test]
fn it_opens_a_level_and_p_and_n_go_to_its_neighbours() {
    let mut seat = Seat::bundled();
    seat.click("Map");
    seat.click(&title(2));
    assert!(seat.shows(&title(2)) && seat.shows("0 moves"));
    for (key, level) in [(Key::N, 3), (Key::P, 2), (Key::P, 1), (Key::P, 0), (Key::P, 0)] {
        seat.tap(key);
        seat.pass(0.04);
        assert!(seat.shows(&title(level)));
    }
}

#[test]
fn three_levels_are_open_past_the_furthest_win_and_a_skip_opens_another() {
    let mut seat = Seat::having_won([1]);
    seat.click("Map");
    assert_eq!([0, 2, 4, 5].map(|level| is_locked(&seat, level)), [false, false, false, true]);
    seat.click(&title(5));
    seat.wait_for("Solve or skip");
    for button in ["OK", &title(2), "Menu (Esc)", "Skip"] {
        seat.click(button);
    }
    assert!(seat.shows(&title(3)));
    seat.click("Menu (Esc)");
    seat.click("Map");
    assert_eq!([5, 6].map(|level| is_locked(&seat, level)), [false, true]);
}

#[test]
fn start_passes_a_level_that_was_left_and_a_star_level_and_comes_back_to_them_last() {
    let all_but = |left: &'static [usize]| (0..79).filter(|level| !left.contains(level));
    let cases: [(Vec<usize>, usize); 4] = [
        (vec![0, 2], 3),
        ((0..9).collect(), 10),
        (all_but(&[9, 30]).collect(), 30),
        (all_but(&[9]).collect(), 9),
    ];
    for (won, next) in cases {
        let mut seat = Seat::having_won(won);
        seat.click("Start");
        assert!(seat.shows(&title(next)), "{next}");
    }
}

#[test]
fn start_goes_on_after_a_win_with_no_restart_of_the_program() {
    let mut seat = Seat::bundled();
    seat.click("Start");
    seat.solve();
    seat.press(Key::M);
    seat.click("Start");
    assert!(seat.shows(&title(1)));
}

#[test]
fn it_opens_at_the_current_level_and_cuts_no_name_off_in_any_window() {
    let mut seat = Seat::having_won(0..40);
    seat.click("Map");
    for size in [[1280.0, 720.0], [360.0, 640.0], [640.0, 360.0], [277.0, 492.0]] {
        seat.harness.set_size(size.into());
        seat.pass(0.1);
        let screen = Rect::from_min_size([0.0, 0.0].into(), size.into());
        assert!(
            screen.contains_rect(seat.harness.get_by_label_contains(&title(40)).rect()),
            "{size:?}"
        );
        for shape in &seat.harness.output().shapes {
            if let Shape::Text(text) = &shape.shape {
                let place = text.visual_bounding_rect();
                let is_whole = !text.galley.elided
                    && screen.x_range().contains(place.left())
                    && screen.x_range().contains(place.right());
                assert!(is_whole, "{} in {size:?}", text.galley.text());
            }
        }
    }
}
