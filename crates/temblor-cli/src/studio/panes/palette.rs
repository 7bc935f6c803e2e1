//! Every type in the catalog, to drag into the scene or press.

use temblor::paint::text::TextLayout;
use temblor::prelude::*;
use temblor::{CursorIcon, accesskit};
use temblor_scene::{Catalog, Role, WidgetType};

use crate::studio::editing::{Origin, Payload};
use crate::studio::{look, on};

/// A heading with its grid, and each tile with the words that find it.
type Family = (NodeId, Vec<(NodeId, String)>);

pub(super) fn add(ui: &mut Ui, parent: NodeId, catalog: &Catalog) {
    let pane = ui.add(parent, Panel::column().grow(1.25).min_height(100.0));
    let search = ui.add(pane, TextInput::new("Search widgets").margin((12.0, 12.0, 12.0, 4.0)));
    let list = ScrollView::new("Palette").grow(1.0).min_height(0.0).padding((8.0, 6.0)).gap(10.0);
    let list = ui.add(pane, list);

    let mut names: Vec<&str> = Vec::new();
    for widget in catalog.types() {
        if !names.contains(&widget.family) {
            names.push(widget.family);
        }
    }
    let add_family = |name: &str| {
        let family = ui.add(list, Panel::column().gap(4.0));
        ui.add(family, look::heading(name).margin((6.0, 0.0)));
        let grid = ui.add(family, Panel::grid([Track::Share(1.0); 2]).gap(2.0)).id();
        let members = catalog.types().filter(|widget| widget.family == name);
        let terms = |it: &WidgetType| format!("{} {name}", look::words(it.name)).to_lowercase();
        (family.id(), members.map(|widget| (add_tile(ui, grid, widget), terms(widget))).collect())
    };
    let families: Vec<Family> = names.into_iter().map(add_family).collect();
    ui.on(search, move |ui, _: &Changed| {
        let sought = ui[search].text().trim().to_lowercase();
        for (family, tiles) in &families {
            tiles.iter().for_each(|(tile, terms)| ui.set_visible(*tile, terms.contains(&sought)));
            ui.set_visible(*family, tiles.iter().any(|(tile, _)| ui.is_visible(*tile)));
        }
    });
}

fn add_tile(ui: &mut Ui, grid: NodeId, widget: &WidgetType) -> NodeId {
    let mut text = TextLayout::new(look::title(widget.name));
    text.set_max_lines(Some(1));
    let tile = Tile { name: widget.name, role: widget.role, icon: look::icon(widget), text };
    let tile = ui.add(grid, tile.height(28.0));
    let payload = Payload { role: widget.role, origin: Origin::Palette(widget.name) };
    ui.add(tile, DragSource::new(look::title(widget.name), payload.clone()));
    ui.add(tile, Tooltip::new(widget.help));
    on(ui, tile, move |studio, ui, _: &Clicked| {
        studio.drop_payload(ui, &payload, studio.editor().place_for(payload.role), None);
    });
    tile.id()
}

struct Tile {
    name: &'static str,
    role: Role,
    icon: Icon,
    text: TextLayout,
}

impl Emits<Clicked> for Tile {}

impl Widget for Tile {
    fn behavior(&self) -> Behavior {
        Behavior::BUTTON
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Activate = event {
            cx.emit(Clicked);
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, size) = (view.theme(), view.size());
        let colors = theme.colors;
        if view.is_hovered() {
            let face = if view.is_pressed() { colors.control_pressed } else { colors.control };
            canvas.fill(self.outline(&theme, size), face);
        }
        let ink = if self.role == Role::Decorator { colors.accent } else { colors.text_muted };
        self.icon.paint(view, canvas, Rect::new(0.0, 0.0, 28.0, size.height), ink);
        let text = self.text.shape(view.fonts(), &theme.text, Some((size.width - 30.0).max(0.0)));
        canvas.text(
            &text,
            (28.0, ((size.height - theme.text.line_pitch()) / 2.0).round()),
            colors.text,
        );
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        size.to_rounded_rect(theme.radius)
    }

    fn cursor(&self, _: Point) -> Option<CursorIcon> {
        Some(CursorIcon::Grab)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(accesskit::Role::Button);
        description.set_label(format!("Add {}", look::words(self.name)));
    }
}
