//! The menus, the file's name, and the buttons for undo and play.

use std::time::Duration;

use temblor::prelude::*;
use temblor::{Anchor, Modality, Overlay};

use crate::studio::command::Command;
use crate::studio::{look, state};

pub(super) fn toolbar(ui: &mut Ui) -> NewNode<Panel> {
    let (window, play, stop) = (ui.root(), ui.reserve(), ui.reserve());
    ui.follow(window, window_title, move |ui, title| ui[window].options.title = title);
    let is_playing = |ui: &Ui| state(ui).is_playing();
    let history_button = |name, icon, command: Command| {
        look::tool_button(name, icon)
            .disabled_if(move |ui| !command.is_possible(state(ui)))
            .when_with_state(command.on_click())
    };
    // The menu bar reaches down, so that the line at its foot is the one under the whole row.
    let menus = MenuBar::new("Main menu", Command::menus())
        .padding((0.0, 0.0, 0.0, 7.0))
        .margin((0.0, 0.0, 0.0, -7.0))
        .follow(Command::impossible, |menus, it| Command::disable(menus.items_mut(), &it))
        .when_with_state(Command::on_chosen);
    let file = Panel::row().grow(1.0).min_width(0.0).gap(8.0).centered().with_children((
        Label::new("")
            .weight(FontWeight::SEMI_BOLD)
            .ellipsis()
            .follow(|ui| state(ui).project.name(), Label::set_text),
        Label::new("").color(ColorRole::TextMuted).follow(save_state, Label::set_text),
    ));
    let play_button = Button::new("")
        .primary()
        .width(84.0)
        .margin((8.0, 0.0, 0.0, 0.0))
        .known_as(play)
        .follow(is_playing, |button, is_playing| {
            button.set_text(if is_playing { "Stop" } else { "Play" });
            button.set_icon(if is_playing { Icon::Stop } else { Icon::Play });
        })
        .when_with_state(Command::TogglePlay.on_click());
    Panel::row()
        .padding((10.0, 6.0))
        .gap(4.0)
        .align(Align::Center)
        .with_children((
            Painter::new("", paint_logo).size(24.0, 24.0).margin((2.0, 0.0, 6.0, 0.0)),
            menus,
            file,
            history_button("Undo", Icon::Undo, Command::Undo),
            history_button("Redo", Icon::Redo, Command::Redo),
            play_button,
        ))
        .child_if(is_playing, move |_| floating_stop_button().known_as(stop))
        .child_if(is_playing, move |_| {
            Timer::every(Duration::from_millis(200)).when(move |ui, _: &Tick| {
                ui.set_visible(stop, !ui.is_reachable(play));
                if !ui.is_reachable(stop) {
                    ui.raise(stop);
                }
            })
        })
}

/// The button that is shown while a scene's own modal dialog keeps the user from the toolbar.
fn floating_stop_button() -> NewNode<Button> {
    let anchor = Anchor::InWindow(Vec2::new(0.5, 0.01));
    Button::new("Stop playing")
        .with_icon(Icon::Stop)
        .primary()
        .overlay(Overlay { anchor, modality: Modality::Floating })
        .hidden()
        .shortcut(Command::play_key())
        .when_with_state(Command::TogglePlay.on_click())
}

fn window_title(ui: &Ui) -> String {
    let project = &state(ui).project;
    let mark = if project.is_modified() { "• " } else { "" };
    format!("{mark}{} – Temblor Studio", project.name())
}

fn save_state(ui: &Ui) -> &'static str {
    match &state(ui).project {
        project if project.is_modified() => "Edited",
        project if project.is_on_disk() => "Saved",
        _ => "",
    }
}

fn paint_logo(view: &mut View, canvas: &mut Canvas) {
    let colors = view.theme().colors;
    canvas.fill(view.rect().to_rounded_rect(6.0), colors.accent);
    look::seismograph().paint(view, canvas, view.rect(), colors.on_accent);
}
