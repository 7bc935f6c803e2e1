//! The widget for each [`ControlKind`], and what it has the studio do.

use temblor::prelude::*;
use temblor_scene::FileKind;

use super::intent::Pending;
use super::rows::KeyedRow;
use super::swatch::{Picked, swatch};
use super::{Control, ControlKind, Intent, Setter};
use crate::studio::Studio;
use crate::studio::dialogs::FileRequest;

/// The extensions of pictures. The last two need the `svg` feature.
const PICTURES: &[&str] = &["png", "jpg", "jpeg", "gif", "webp", "bmp", "ico", "svg", "svgz"];

const FONTS: &[&str] = &["ttf", "otf", "ttc", "otc", "woff", "woff2"];

/// One control of a row. Its bindings and handlers read the row's newest description.
#[derive(Clone, Copy)]
pub(super) struct BoundControl {
    pub row: Signal<KeyedRow>,
    /// Its place among the row's controls and then its tools.
    pub index: usize,
    pub pending: Signal<Pending>,
}

impl BoundControl {
    pub(super) fn build(self, ui: &mut Ui, is_multi_line: bool) -> AnyNode {
        let Control { name, kind } = self.control(ui).clone();
        match kind {
            ControlKind::Field(_) if is_multi_line => {
                self.wide(self.field(ui, TextInput::multi_line(name).rows(3)))
            }
            ControlKind::Field(_) => self.wide(self.field(ui, TextInput::new(name))),
            ControlKind::Switch { .. } => {
                let cell = Panel::row().with_children(self.with_name(self.switch()));
                cell.grow(1.0).width(0.0).erased()
            }
            ControlKind::Menu(_) | ControlKind::LazyMenu(..) => self.wide(self.menu(ui, &name)),
            ControlKind::Swatch { is_themed, .. } => {
                self.with_name(self.swatch(ui, &name, is_themed))
            }
            ControlKind::Button(icon, text, _) => {
                self.wide(Button::new(text).with_icon(icon).when_with_state(self.on_click()))
            }
            ControlKind::Adder(text, _) => {
                let button = Button::new(text).with_icon(Icon::Plus).quiet();
                self.with_name(button.when_with_state(self.on_click()))
            }
            ControlKind::Tool(icon, _) => {
                let is_offered =
                    move |ui: &Ui| matches!(self.kind(ui), ControlKind::Tool(_, Some(_)));
                self.with_name(self.tool(icon).visible_if(is_offered))
            }
            ControlKind::Offer(icon, _) => {
                self.with_name(self.tool(icon).when_added(|ui, it| ui.set_opacity(it, 0.45)))
            }
            ControlKind::Browse(..) => self.with_name(self.tool(Icon::Folder)),
            ControlKind::Caption(_) => {
                let label = Label::new("").font_size(12.0).color(ColorRole::TextMuted);
                self.wide(self.bind(label, |label, kind| {
                    let ControlKind::Caption(text) = kind else { return };
                    label.set_text(&**text);
                }))
            }
        }
    }

    fn control(self, ui: &Ui) -> &Control {
        ui[self.row].control(self.index)
    }

    pub(super) fn kind(self, ui: &Ui) -> &ControlKind {
        &self.control(ui).kind
    }

    fn with_name<W: Widget>(self, widget: NewNode<W>) -> AnyNode {
        widget.follow_node(move |ui| self.control(ui).name.clone(), Ui::set_name).erased()
    }

    /// Gives a control an equal share of its row, whatever it shows, so that columns line up.
    fn wide<W: Widget>(self, widget: NewNode<W>) -> AnyNode {
        self.with_name(widget.grow(1.0).width(0.0).min_width(0.0))
    }

    /// Runs `show` for each new description of the control.
    fn bind<N: IntoNode>(
        self,
        widget: N,
        show: fn(&mut N::Widget, &ControlKind),
    ) -> NewNode<N::Widget> {
        widget.follow(
            move |ui| self.row.get(ui),
            move |widget, it| show(widget, &it.control(self.index).kind),
        )
    }

    fn on_click(self) -> impl Fn(&mut Ui, &mut Studio, &Clicked) {
        move |ui, studio, _| match self.kind(ui).clone() {
            ControlKind::Button(.., intent)
            | ControlKind::Adder(_, intent)
            | ControlKind::Tool(_, Some(intent))
            | ControlKind::Offer(_, intent) => intent.commit(studio, ui, self.pending),
            ControlKind::Browse(kind, put) => studio.browse(ui, kind, put, self.pending),
            _ => {}
        }
    }

    fn tool(self, icon: Icon) -> NewNode<IconButton> {
        let name = move |ui: &Ui| self.control(ui).name.clone();
        IconButton::new("", icon)
            .size(24.0, 24.0)
            .when_with_state(self.on_click())
            .with_children(Tooltip::new("").follow(name, Tooltip::set_text))
    }

    fn switch(self) -> NewNode<Switch> {
        let switch = self.bind(Switch::new(""), |switch, kind| {
            switch.set_on(matches!(kind, ControlKind::Switch { is_on: true, .. }));
        });
        switch.when_with_state(move |ui, studio: &mut Studio, _: &Changed| {
            if let ControlKind::Switch { is_on, put } = self.kind(ui).clone() {
                put(Some((!is_on).into())).commit(studio, ui, self.pending);
            }
        })
    }

    fn swatch(self, ui: &mut Ui, name: &str, is_themed: bool) -> NewNode<impl Widget + use<>> {
        let id = ui.reserve();
        let swatch = self.bind(swatch(ui, id, name, is_themed), |swatch, kind| {
            let ControlKind::Swatch { color, .. } = kind else { return };
            swatch.color.clone_from(color);
        });
        swatch.when_with_state(move |ui, studio: &mut Studio, picked: &Picked| {
            match (picked, self.kind(ui).clone()) {
                (Picked::Color(color), ControlKind::Swatch { put, .. }) => {
                    let intent = Ok(put(Some(color.as_str().into())));
                    Intent::adjust(intent, studio, ui, id.id(), self.pending);
                }
                _ => studio.finish_adjustment_in(ui, id.id()),
            }
        })
    }
}

impl Studio {
    fn browse(&mut self, ui: &mut Ui, kind: FileKind, put: Setter, pending: Signal<Pending>) {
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
                put(Some(studio.project.name_for(&file).into())).commit(studio, ui, pending);
            } else {
                let text = "The scene changed meanwhile; choose the file again";
                studio.notify(ui, ToastKind::Warning, text);
            }
        });
    }
}
