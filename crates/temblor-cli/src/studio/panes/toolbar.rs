//! The menus, the file's name, and the buttons for undo and play.

use std::time::Duration;

use temblor::prelude::*;
use temblor::{Anchor, Modality, Overlay};
use temblor_scene::Mode;

use crate::studio::command::Command;
use crate::studio::model::Project;
use crate::studio::{look, on};

pub(super) struct Toolbar {
    menus: Handle<MenuBar<Command>>,
    name: Handle<Label>,
    state: Handle<Label>,
    history: [(Handle<IconButton>, Command); 2],
    play: Handle<Button>,
    /// The button that stops playing while a scene's own dialog keeps the user from the toolbar.
    way_out: Handle<Button>,
    /// It looks out for such a dialog.
    watch: Handle<Timer>,
}

impl Toolbar {
    pub(super) fn add(ui: &mut Ui, row: NodeId) -> Self {
        ui.restyle(row, |style| style.align = Align::Center);
        ui.add(row, Painter::new("", paint_logo).size(24.0, 24.0).margin((2.0, 0.0, 6.0, 0.0)));
        // It reaches down, so that the line at its foot is the one under the whole row.
        let menus = MenuBar::new("Main menu", Command::menus()).padding((0.0, 0.0, 0.0, 7.0));
        let menus = ui.add(row, menus.margin((0.0, 0.0, 0.0, -7.0)));
        on(ui, menus, |studio, ui, Chosen(command): &Chosen<Command>| studio.run(ui, *command));
        let middle = ui.add(row, Panel::row().grow(1.0).min_width(0.0).gap(8.0).centered());
        let name = ui.add(middle, Label::new("").weight(FontWeight::SEMI_BOLD).ellipsis());
        let state = ui.add(middle, Label::new("").color(ColorRole::TextMuted));
        let history = [("Undo", Icon::Undo, Command::Undo), ("Redo", Icon::Redo, Command::Redo)];
        let history = history.map(|(name, icon, command)| {
            let button = look::add_tool(ui, row, name, icon);
            on(ui, button, move |studio, ui, _: &Clicked| studio.run(ui, command));
            (button, command)
        });
        let play = ui.add(row, Button::new("").primary().width(84.0).margin((8.0, 0.0, 0.0, 0.0)));

        let above = Overlay {
            anchor: Anchor::InWindow(Vec2::new(0.5, 0.01)),
            modality: Modality::Floating,
        };
        let way_out = ui.add(
            row,
            Button::new("Stop playing").with_icon(Icon::Stop).primary().overlay(above).hidden(),
        );
        ui.bind(way_out, Command::play_key());
        for button in [play, way_out] {
            on(ui, button, |studio, ui, _: &Clicked| studio.run(ui, Command::TogglePlay));
        }
        let watch = ui.add(row, Timer::every(Duration::from_millis(200)).stopped());
        ui.on(watch, move |ui, _: &Tick| {
            ui.set_visible(way_out, !ui.is_reachable(play));
            if !ui.is_reachable(way_out) {
                ui.raise(way_out);
            }
        });
        Self { menus, name, state, history, play, way_out, watch }
    }

    pub(super) fn show(&self, ui: &mut Ui, project: &Project, mode: Mode) {
        let (name, window) = (project.name(), ui.root());
        let (mark, state) = match (project.is_modified(), project.is_on_disk()) {
            (true, _) => ("• ", "Edited"),
            (false, true) => ("", "Saved"),
            (false, false) => ("", ""),
        };
        let title = format!("{mark}{name} – Temblor Studio");
        if ui[window].options.title != title {
            ui[window].options.title = title;
        }
        ui[self.name].set_text(name);
        ui[self.state].set_text(state);
        Command::offer(ui[self.menus].items_mut(), project.editor(), mode);
        for (button, command) in self.history {
            ui.set_disabled(button, !command.is_possible(project.editor(), mode));
        }
        let (text, icon) =
            if mode == Mode::Live { ("Stop", Icon::Stop) } else { ("Play", Icon::Play) };
        ui[self.play].set_text(text);
        ui[self.play].set_icon(icon);
        ui.set_visible(self.way_out, false);
        if mode == Mode::Live { ui[self.watch].start() } else { ui[self.watch].stop() }
    }
}

fn paint_logo(view: &mut View, canvas: &mut Canvas) {
    let colors = view.theme().colors;
    canvas.fill(view.rect().to_rounded_rect(6.0), colors.accent);
    look::seismograph().paint(view, canvas, view.rect(), colors.on_accent);
}
