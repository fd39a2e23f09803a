//! How a level shares the screen with the HUD.

use eframe::egui::{Key, Rect, TouchPhase, pos2};
use gullet_engine::puzzle::Cell;
use three_d::vec3;

use super::{Seat, touch};

const SIZES: [[f32; 2]; 3] = [[360.0, 640.0], [640.0, 360.0], [1280.0, 720.0]];

fn on_a_touch_screen(size: [f32; 2]) -> Seat {
    let mut seat = Seat::bundled();
    // The camera is then in its place at once.
    seat.harness.state_mut().shell.settings.reduced_motion = true;
    seat.click("Start");
    seat.harness.set_size(size.into());
    for phase in [TouchPhase::Start, TouchPhase::End] {
        seat.frame(touch(2, phase, pos2(180.0, 200.0)));
    }
    seat
}

fn on_screen(seat: &Seat, cell: Cell) -> Rect {
    let viewpoint =
        seat.harness.state().games.puzzle.game.play.screen.as_ref().unwrap().viewpoint();
    let corner = |side| vec3(f32::from(cell.x) + side, side - f32::from(cell.y), 0.0);
    Rect::from_points(&[-0.45, 0.45].map(|side| viewpoint.unwrap().project(corner(side))))
}

fn assert_snakes_and_exit_show(seat: &mut Seat, size: [f32; 2]) {
    seat.pass(0.08);
    let (game, screen) = (&seat.session().game, Rect::from_min_size(pos2(0.0, 0.0), size.into()));
    let covered = seat.harness.state().games.puzzle.game.play.screen.as_ref().unwrap().covered();
    for cell in game.state().snakes().concat().into_iter().chain(game.puzzle().board().exits()) {
        let place = on_screen(seat, cell);
        let is_clear =
            screen.contains_rect(place) && !covered.iter().any(|it| it.intersects(place));
        assert!(is_clear, "{cell} in {size:?}, with {:?}", seat.session().presentation.hints);
    }
}

#[test]
fn no_card_or_button_covers_a_snake_or_the_exit() {
    for size in SIZES {
        let mut seat = on_a_touch_screen(size);
        for level in 0..61 {
            assert_snakes_and_exit_show(&mut seat, size);
            (0..2).for_each(|_| seat.tap(Key::H));
            assert_snakes_and_exit_show(&mut seat, size);
            if level == 0 {
                seat.solve();
                seat.wait_for("Perfect!");
                assert_snakes_and_exit_show(&mut seat, size);
            }
            seat.tap(Key::N);
        }
    }
}

#[test]
fn an_upright_phone_crops_empty_columns_until_a_snake_goes_there() {
    let mut seat = on_a_touch_screen(SIZES[0]);
    seat.pass(0.1);
    // The guide is eight columns wide, and those at its sides are empty.
    let width = |seat: &Seat, columns: [i16; 2]| {
        on_screen(seat, Cell::new(columns[1], 4)).right()
            - on_screen(seat, Cell::new(columns[0], 4)).left()
    };
    let cropped = width(&seat, [1, 6]);
    assert!(cropped > 300.0, "{cropped}");
    seat.walk("ULL");
    assert_snakes_and_exit_show(&mut seat, SIZES[0]);
    assert!(width(&seat, [1, 6]) < 0.9 * cropped);
}
