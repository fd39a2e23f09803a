//! The list of other ways to win, and the view that plays one beside the designer's own.

use eframe::egui::{Align, Label, Layout, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo};
use gullet_engine::level::count;
use gullet_solver::{Limit, Way};

use super::grid::edit_design;
use super::tasks::LARGE_SEARCH;
use super::timeline::{MoveSource, PlayedLine};
use super::{PuzzleEditor, art, path};
use crate::document::Document;
use crate::style;
use crate::widgets::{labelled_button, progress, search_longer};

/// The room above and below each picture for a line of text.
const CAPTION: f32 = 26.0;

impl PuzzleEditor {
    pub(super) fn other_ways(&mut self, ui: &mut Ui, document: &mut Document) {
        let (reading, task) = (document.reading().clone(), &mut self.tasks.other_ways);
        let (Some(file), Some(own)) =
            (reading.puzzle_file(), task.request().map(|it| it.moves.clone()))
        else {
            return;
        };
        let (found, table) = (task.reply().cloned().unwrap_or_default(), file.table());
        let is_slow = task.states() > LARGE_SEARCH || task.was_stopped() || task.fault().is_some();
        if found.ways.is_empty() && found.limit.is_none() && !is_slow {
            return;
        }
        style::section(ui, "Other ways to win");
        for Way { solution, skips, .. } in &found.ways {
            let (skip, length) = (&skips[0], count(solution.len(), "move"));
            let name = skip.with_names(&table);
            let entry = ui.scope(|ui| {
                let text =
                    format!("Yours {}, and this one of {length} never does.", skip.as_deed(&table));
                ui.add(Label::new(text).wrap());
                let is_locked =
                    file.design.as_ref().is_some_and(|design| design.require.contains(skip));
                ui.horizontal(|ui| {
                    if labelled_button(
                        ui,
                        "Play beside yours",
                        &format!("Play the way that does not {name}"),
                    )
                    .clicked()
                    {
                        self.timeline.replay(MoveSource::OtherWay {
                            moves: solution.clone(),
                            own: own.clone(),
                        });
                    }
                    if !is_locked
                        && labelled_button(ui, "Require it", &format!("Require: {name}")).clicked()
                    {
                        document.edit(|file| {
                            edit_design(file, |design| design.require.push(skip.clone()));
                        });
                        ui.ctx().request_repaint();
                    }
                });
            });
            if entry.response.contains_pointer() {
                self.pointed_at.extend(skip.cells());
            }
        }
        if is_slow {
            progress(ui, task, "Looking for other ways", "");
        }
        if let Some(limit) = found.limit {
            style::hint(ui, format!("There may be others: the search {limit}."));
        }
        search_longer(ui, task, found.limit == Some(Limit::Time));
    }

    /// Takes the canvas's place while another way is on the timeline.
    pub(super) fn side_by_side(&mut self, ui: &mut Ui, document: &Document) -> Option<()> {
        let (own, other) = (self.timeline.beside()?, self.timeline.line()?);
        let (room, board) = (ui.max_rect().shrink(8.0), own.game().puzzle().board());
        let cell_in = |half: Rect| {
            (half.width() / f32::from(board.width()))
                .min((half.height() - 2.0 * CAPTION) / f32::from(board.height()))
        };
        let splits =
            [room.split_left_right_at_fraction(0.5), room.split_top_bottom_at_fraction(0.5)];
        let (first, second) = splits[usize::from(cell_in(splits[1].0) > cell_in(splits[0].0))];
        self.half(ui, first, "Yours", own);
        self.half(ui, second, "The other way", other);
        let mut corner =
            ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::right_to_left(Align::Min)));
        if corner.button("Back to drawing").clicked() {
            self.timeline.close_other_way(document.reading());
            ui.ctx().request_repaint();
        }
        Some(())
    }

    fn half(&self, ui: &mut Ui, room: Rect, name: &str, line: &PlayedLine) {
        let (game, painter) = (line.game(), ui.painter_at(room));
        let picture = room.shrink2([6.0, CAPTION].into());
        let sketch = art::draw_picture(&painter, picture, self.look, (game.puzzle(), game.state()));
        if !self.hides_path {
            path::draw_stretch(&painter, &sketch, line);
        }
        let (area, heading) =
            (sketch.area(), format!("{name}: move {} of {}", line.at(), line.moves.len()));
        ui.allocate_rect(area, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
        let latest = line.moments.iter().rfind(|moment| moment.after <= line.at());
        for (top, text) in
            [(area.top() - CAPTION, &*heading), (area.bottom(), latest.map_or("", |it| &it.text))]
        {
            ui.put(
                Rect::from_x_y_ranges(room.x_range(), top..=top + CAPTION),
                Label::new(text).truncate(),
            );
        }
    }
}
