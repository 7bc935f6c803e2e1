//! Every type in the catalog, to drag into the scene or press.

use temblor::paint::text::TextLayout;
use temblor::prelude::*;
use temblor::{CursorIcon, accesskit};
use temblor_scene::{Catalog, Role, WidgetType};

use crate::studio::editing::{Origin, Payload};
use crate::studio::{Studio, look};

const COLUMNS: usize = 2;

/// The tiles that the search finds, in the rows in which they are laid out.
type Grid = Vec<Vec<Handle<Tile>>>;

/// The palette is one stop for Tab, at the tile that last had the focus. The arrows move inside it.
pub(super) fn palette(ui: &mut Ui, catalog: &Catalog) -> NewNode<Panel> {
    let (search, last_focused) = (ui.signal(String::new()), ui.signal(None));
    let mut families: Vec<(&str, Vec<_>)> = Vec::new();
    for widget in catalog.types() {
        let member = (ui.reserve::<Tile>(), widget);
        match families.iter_mut().find(|(name, _)| *name == widget.family) {
            Some((_, members)) => members.push(member),
            None => families.push((widget.family, vec![member])),
        }
    }

    let terms = |it: &WidgetType| format!("{} {}", look::words(it.name), it.family).to_lowercase();
    let index: Vec<Vec<_>> = (families.iter())
        .map(|(_, members)| members.iter().map(|&(id, widget)| (id, terms(widget))).collect())
        .collect();
    let grid = ui.derive(move |ui| {
        let (sought, mut grid) = (ui[search].trim().to_lowercase(), Grid::new());
        for family in &index {
            let found = family.iter().filter(|(_, terms)| terms.contains(&sought));
            let found: Vec<_> = found.map(|&(id, _)| id).collect();
            grid.extend(found.chunks(COLUMNS).map(<[_]>::to_vec));
        }
        grid
    });
    let is_found =
        move |ui: &Ui, id| grid.with(ui, |grid| grid.iter().flatten().any(|&it| it == id));
    let tab_stop = ui.derive(move |ui| {
        let first = grid.with(ui, |grid| grid.iter().flatten().next().copied());
        ui[last_focused].filter(|&id| is_found(ui, id)).or(first)
    });

    let family = |(name, members): (&str, Vec<(Handle<Tile>, &WidgetType)>)| {
        let ids: Vec<_> = members.iter().map(|&(id, _)| id).collect();
        let tiles = members.into_iter().map(|(id, widget)| {
            tile(widget)
                .known_as(id)
                .visible_if(move |ui| is_found(ui, id))
                .follow_node(move |ui| tab_stop.get(ui) == Some(id), Ui::set_tab_stop)
                .when_focus(move |ui, _| ui[last_focused] = Some(id))
        });
        Panel::column()
            .gap(4.0)
            .visible_if(move |ui| ids.iter().any(|&id| is_found(ui, id)))
            .with_children((
                look::heading(name).margin((6.0, 0.0)),
                Panel::grid([Track::Share(1.0); COLUMNS])
                    .gap(2.0)
                    .with_children(tiles.collect::<Vec<_>>()),
            ))
    };
    let list = ScrollView::new("Palette")
        .padding((8.0, 6.0))
        .gap(10.0)
        .with_children(families.into_iter().map(family).collect::<Vec<_>>())
        .when_key(move |ui, press| {
            let target = grid.with(ui, |grid| neighbour(grid, ui.focused(ui.root())?, press.key));
            target.filter(|_| press.modifiers.is_empty()).map(|tile| ui.focus(tile)).is_some()
        });
    Panel::column().grow(1.25).min_height(100.0).with_children((
        TextInput::new("Search widgets").margin((12.0, 12.0, 12.0, 4.0)).two_way(search),
        list.grow(1.0).min_height(0.0),
    ))
}

/// The tile that a key moves the focus to. At an edge of the grid, the focus stays where it is.
fn neighbour(grid: &Grid, from: NodeId, key: Key) -> Option<Handle<Tile>> {
    let row = grid.iter().position(|row| row.iter().any(|tile| tile.id() == from))?;
    let column = grid[row].iter().position(|tile| tile.id() == from)?;
    let (row, column) = match key {
        Key::Left => (row, column.saturating_sub(1)),
        Key::Right => (row, column + 1),
        Key::Up => (row.saturating_sub(1), column),
        Key::Down => (row + 1, column),
        Key::Home => (0, 0),
        Key::End => (usize::MAX, usize::MAX),
        _ => return None,
    };
    let row = grid.get(row).or(grid.last())?;
    row.get(column).or(row.last()).copied()
}

fn tile(widget: &WidgetType) -> NewNode<Tile> {
    let mut text = TextLayout::new(look::title(widget.name));
    text.set_max_lines(Some(1));
    let payload = Payload { role: widget.role, origin: Origin::Palette(widget.name) };
    Tile { name: widget.name, role: widget.role, icon: look::icon(widget), text }
        .height(28.0)
        .with_children((
            DragSource::new(look::title(widget.name), payload.clone()),
            Tooltip::new(widget.help),
        ))
        .when_with_state(move |ui, studio: &mut Studio, _: &Clicked| {
            studio.drop_payload(ui, &payload, studio.editor().place_for(payload.role), None);
        })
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
