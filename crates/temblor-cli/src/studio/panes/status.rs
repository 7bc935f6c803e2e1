//! The line at the foot of the window, which shows a problem or else a hint.

use temblor::prelude::*;
use temblor_scene::{FontChecker, Role};

use crate::studio::{Studio, state};

pub(super) fn status_bar(ui: &mut Ui, build_error: Signal<Option<String>>) -> NewNode<Panel> {
    let font_warning = font_warning(ui);
    let status = move |ui: &Ui| {
        let error = state(ui).refusal().map(|it| &it.0).or(ui[build_error].as_ref());
        match (error, &ui[font_warning]) {
            (Some(error), _) => (ColorRole::Danger, Some(1), error.clone()),
            (None, Some(warning)) => (ColorRole::Warning, None, format!("Warning: {warning}")),
            (None, None) => (ColorRole::TextMuted, Some(1), hint(state(ui)).to_owned()),
        }
    };
    let label = Label::new("").font_size(12.0).follow(status, |label, (color, max_lines, text)| {
        label.set_color(color);
        label.look_mut().max_lines = max_lines;
        label.set_text(text);
    });
    Panel::row().padding((14.0, 5.0)).with_children(label.grow(1.0).min_width(0.0))
}

/// The first problem with the scene's fonts. They are checked when the scene names others.
fn font_warning(ui: &mut Ui) -> Signal<Option<String>> {
    let (warning, mut checker, mut loaded) = (ui.signal(None), FontChecker::default(), None);
    let check = move |ui: &mut Ui, (generation, assets, _): (u64, u64, u64)| {
        // The checker keeps the fonts that it has read.
        if loaded.replace((generation, assets)) != Some((generation, assets)) {
            checker = FontChecker::default();
        }
        let editor = state(ui).editor();
        let problems = checker.check(editor.document(), editor.assets());
        let first = problems.first().map(|problem| problem.message.clone());
        warning.set(ui, first);
    };
    let causes = |ui: &Ui| {
        let editor = state(ui).editor();
        (state(ui).generation, editor.assets_revision(), editor.resources_revision())
    };
    ui.follow(ui.root(), causes, check);
    warning
}

fn hint(studio: &Studio) -> &'static str {
    let path = studio.editor().selection().filter(|path| !path.is_empty());
    match path.and_then(|path| studio.editor().node(path)) {
        _ if studio.is_playing() => {
            "Playing. Nothing that happens here changes the scene. F5 stops."
        }
        _ if studio.editor().selected().len() > 1 => {
            "Several widgets are selected. Ctrl+G groups them, and Shift or Ctrl changes the selection."
        }
        None => {
            "Drag a widget or a shaker from the palette to the canvas or the outline. F5 plays."
        }
        Some((_, widget)) if widget.role == Role::Decorator => {
            "It acts on its parent. To start it, select a button and add an action."
        }
        Some(_) => {
            "Drag to move it, and with Ctrl to free it from the flow. Arrows move, Ctrl+arrows resize, Escape selects its parent."
        }
    }
}
