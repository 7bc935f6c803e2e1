//! The widget for each [`ControlKind`], and what it has the studio do.

use temblor::prelude::*;
use temblor::{KeyPress, TextInputKind};
use temblor_scene::FileKind;

use super::field_input::FieldInput;
use super::form::{ControlKind, Setter};
use super::rows::KeyedRow;
use super::swatch::{Picked, swatch};
use crate::studio::command::Command;
use crate::studio::dialogs::FileRequest;
use crate::studio::{Studio, state};

/// The extensions of pictures. The last two need the `svg` feature.
const PICTURES: &[&str] = &["png", "jpg", "jpeg", "gif", "webp", "bmp", "ico", "svg", "svgz"];

const FONTS: &[&str] = &["ttf", "otf", "ttc", "otc", "woff", "woff2"];

/// One control of a row. Its bindings and handlers read the row's newest description.
#[derive(Clone, Copy)]
pub(super) struct BoundControl {
    pub row: Signal<KeyedRow>,
    pub index: usize,
    /// Where the caret goes in a field that replaces this one.
    pub caret: Signal<Option<usize>>,
}

impl BoundControl {
    pub(super) fn build(self, ui: &mut Ui, name: &str, is_multi_line: bool) -> AnyNode {
        let on_click = move |ui: &mut Ui, studio: &mut Studio, _: &Clicked| match self
            .kind(ui)
            .clone()
        {
            ControlKind::Button(edit) | ControlKind::Tool(_, Some(edit)) => studio.edit(ui, &edit),
            ControlKind::Browse(kind, put) => studio.browse(ui, kind, put),
            _ => {}
        };
        let tool = |icon| IconButton::new(name, icon).size(24.0, 24.0).when_with_state(on_click);
        match self.kind(ui).clone() {
            ControlKind::Field { .. } if is_multi_line => {
                self.field(ui, TextInput::multi_line(name).rows(3))
            }
            ControlKind::Field { .. } => self.field(ui, TextInput::new(name)),
            ControlKind::Switch { .. } => self.switch(name),
            ControlKind::Menu { .. } => self.menu(ui, name),
            ControlKind::Swatch { is_themed, .. } => self.swatch(ui, name, is_themed),
            ControlKind::Button(_) => {
                Button::new(name).with_icon(Icon::Plus).grow(1.0).when_with_state(on_click).erased()
            }
            ControlKind::Tool(icon, _) => tool(icon)
                .visible_if(move |ui| matches!(self.kind(ui), ControlKind::Tool(_, Some(_))))
                .erased(),
            ControlKind::Browse(..) => tool(Icon::Folder).erased(),
        }
    }

    fn kind(self, ui: &Ui) -> &ControlKind {
        &ui[self.row].row.controls[self.index].kind
    }

    /// Runs `show` for each new description of the control.
    fn bind<N: IntoNode>(
        self,
        widget: N,
        show: fn(&mut N::Widget, &ControlKind),
    ) -> NewNode<N::Widget> {
        widget.follow(
            move |ui| self.row.get(ui),
            move |widget, it| show(widget, &it.row.controls[self.index].kind),
        )
    }

    fn switch(self, name: &str) -> AnyNode {
        let switch = self.bind(Switch::new("").named(name), |switch, kind| {
            switch.set_on(matches!(kind, ControlKind::Switch { is_on: true, .. }));
        });
        let on_change = move |ui: &mut Ui, studio: &mut Studio, _: &Changed| {
            if let ControlKind::Switch { is_on, put } = self.kind(ui).clone() {
                studio.edit(ui, &put(Some((!is_on).into())));
            }
        };
        switch.when_with_state(on_change).erased()
    }

    fn menu(self, ui: &mut Ui, name: &str) -> AnyNode {
        let id = ui.reserve::<Dropdown>();
        let menu =
            self.bind(Dropdown::new(name, [""; 0]).with_placeholder("None"), |menu, kind| {
                let ControlKind::Menu { options, selected, .. } = kind else { return };
                if menu.options() != options {
                    menu.set_options(options);
                }
                menu.set_selected(*selected);
            });
        let on_change = move |ui: &mut Ui, studio: &mut Studio, _: &Changed| {
            if let (ControlKind::Menu { choose, .. }, Some(index)) =
                (self.kind(ui), ui[id].selected())
            {
                let edit = choose(index);
                studio.edit(ui, &edit);
            }
        };
        menu.grow(1.0).min_width(0.0).known_as(id).when_with_state(on_change).erased()
    }

    fn swatch(self, ui: &mut Ui, name: &str, is_themed: bool) -> AnyNode {
        let id = ui.reserve();
        let swatch = self.bind(swatch(ui, id, name, is_themed), |swatch, kind| {
            let ControlKind::Swatch { color, .. } = kind else { return };
            swatch.color.clone_from(color);
        });
        let on_pick = move |ui: &mut Ui, studio: &mut Studio, picked: &Picked| match (
            picked,
            self.kind(ui).clone(),
        ) {
            (Picked::Color(color), ControlKind::Swatch { put, .. }) => {
                studio.adjust(ui, id.id(), Ok(put(Some(color.as_str().into()))));
            }
            _ => studio.finish_adjustment_in(ui, id.id()),
        };
        swatch.when_with_state(on_pick).erased()
    }

    /// Each keystroke that gives a valid value is an edit at once, so nothing waits in a field to be lost.
    fn field(self, ui: &mut Ui, input: TextInput) -> AnyNode {
        let (field, is_one_line) =
            (ui.reserve::<TextInput>(), input.kind() != TextInputKind::MultiLine);
        // Steps by the arrow keys count as made in the parent, so that the field shows their result.
        let keys = move |ui: &Ui| ui.parent(field).unwrap_or(field.id());
        let show = move |ui: &mut Ui, _, _| {
            let ControlKind::Field { text, hint, .. } = self.kind(ui).clone() else { return };
            let is_typing = state(ui).adjusting() == Some(field.id());
            let is_refused = is_typing && state(ui).refusal().is_some();
            let input = &mut ui[field];
            input.settings_mut().placeholder = Some(hint);
            if is_refused {
                input.set_error("")
            } else {
                input.clear_error()
            }
            if !is_typing {
                input.set_text(text);
            }
        };
        input
            .grow(1.0)
            .min_width(0.0)
            .known_as(field)
            .follow_node(move |ui| self.row.get(ui), show)
            .when_with_state(move |ui, studio: &mut Studio, _: &Changed| {
                if let ControlKind::Field { parse, .. } = self.kind(ui) {
                    let edit = parse(ui[field].text());
                    studio.adjust(ui, field.id(), edit);
                }
            })
            .when_with_state(move |ui, studio: &mut Studio, _: &Submitted| {
                studio.finish_adjustment_in(ui, field.id())
            })
            .when_with_state(move |ui, studio: &mut Studio, _: &FocusLeft| {
                [field.id(), keys(ui)]
                    .into_iter()
                    .for_each(|it| studio.finish_adjustment_in(ui, it));
            })
            .when_key(move |ui, press: &KeyPress| {
                FieldInput::of_key(press, is_one_line).map(|input| ui.emit(field, input)).is_some()
            })
            .when_with_state(move |ui, studio: &mut Studio, &input: &FieldInput| {
                match input {
                    FieldInput::NewLine => self.break_line(studio, ui, field, keys(ui)),
                    FieldInput::Cancel => studio.cancel_adjustment_in(field.id()),
                    _ => {}
                }
                self.handle_input(studio, ui, keys(ui), input);
            })
            .erased()
    }

    /// Puts a line break in a field of one line. A field of several lines then takes its place.
    fn break_line(
        self,
        studio: &mut Studio,
        ui: &mut Ui,
        field: Handle<TextInput>,
        source: NodeId,
    ) {
        if let ControlKind::Field { parse, allows_lines: true, .. } = self.kind(ui).clone() {
            let (mut text, selection) = (ui[field].text().to_owned(), ui[field].selection());
            ui[self.caret] = Some(selection.start + 1);
            text.replace_range(selection, "\n");
            studio.adjust(ui, source, parse(&text));
        }
    }

    /// Acts on a field's keys, or on a drag of its label. `source` is the widget that the adjustment is made in.
    pub(super) fn handle_input(
        self,
        studio: &mut Studio,
        ui: &mut Ui,
        source: NodeId,
        input: FieldInput,
    ) {
        match (input, self.kind(ui).clone()) {
            (FieldInput::Steps(steps), ControlKind::Field { step: Some(step), .. }) => {
                studio.adjust(ui, source, Ok(step(steps)));
            }
            (FieldInput::Done, _) => studio.finish_adjustment_in(ui, source),
            (FieldInput::Cancel, _) => studio.cancel_adjustment_in(source),
            (FieldInput::Undo, _) => studio.run(ui, Command::Undo),
            (FieldInput::Redo, _) => studio.run(ui, Command::Redo),
            (FieldInput::Steps(_) | FieldInput::NewLine, _) => {}
        }
    }
}

impl Studio {
    fn browse(&mut self, ui: &mut Ui, kind: FileKind, put: Setter) {
        let (title, extensions) = match kind {
            FileKind::Picture if cfg!(feature = "svg") => ("Choose a picture", PICTURES),
            FileKind::Picture => ("Choose a picture", &PICTURES[..PICTURES.len() - 2]),
            FileKind::Sheet => ("Choose a sheet", &["png", "apng", "gif", "webp", "json"][..]),
            FileKind::Font => ("Choose a font", FONTS),
            FileKind::Theme => ("Choose a theme", &["json"][..]),
        };
        let version = |studio: &Self| (studio.generation, studio.editor().revision());
        let (asked_at, request) =
            (version(self), FileRequest { title, extensions, new_name: None });
        self.choose_file(ui, request, move |studio, ui, file| {
            // The system's dialog may leave the window usable.
            if version(studio) == asked_at {
                studio.edit(ui, &put(Some(studio.project.name_for(&file).into())));
            } else {
                let text = "The scene changed meanwhile; choose the file again";
                studio.notify(ui, ToastKind::Warning, text);
            }
        });
    }
}
