//! Every type in the catalog and every component of the scene, to drag into the scene or press.

use std::rc::Rc;

use temblor::paint::text::TextLayout;
use temblor::prelude::*;
use temblor::{CursorIcon, accesskit};
use temblor_scene::{Catalog, Node, Role, SLOT, WidgetType};

use crate::studio::editing::{Origin, Payload};
use crate::studio::{Studio, look, state};

const COLUMNS: usize = 2;
const COMPONENTS: &str = "Components";

/// The tiles that the search finds, in the rows in which they are laid out.
type Grid = Vec<Vec<Handle<Tile>>>;

/// Something that the palette offers.
struct Entry {
    name: String,
    family: &'static str,
    help: String,
    icon: Icon,
    role: Role,
    sample: Node,
}

/// What the scene adds to the catalog's types.
#[derive(PartialEq)]
struct Extras {
    /// Each component that can be placed, with the role of its root.
    components: Vec<(String, Role)>,
    has_slot: bool,
}

impl Entry {
    fn of_type(widget: &WidgetType) -> Self {
        let WidgetType { name, family, help, role, .. } = *widget;
        let (icon, sample) = (look::icon(widget), widget.sample.clone());
        Self { name: look::words(name), family, help: help.to_owned(), icon, role, sample }
    }

    fn of_component((name, role): &(String, Role)) -> Self {
        Self {
            name: look::words(name),
            family: COMPONENTS,
            help: format!("Places the component “{name}”."),
            icon: look::use_icon(),
            role: *role,
            sample: Node::use_of(name),
        }
    }

    fn slot() -> Self {
        Self {
            name: SLOT.to_owned(),
            family: COMPONENTS,
            help: "Where the children of each use of this component go.".to_owned(),
            icon: look::slot_icon(),
            role: Role::Leaf,
            sample: Node::new(SLOT),
        }
    }
}

impl Extras {
    fn of(ui: &Ui) -> Self {
        let editor = state(ui).editor();
        let (document, open) = (editor.document(), editor.component());
        let others = document.components.iter().filter(|(name, _)| Some(name.as_str()) != open);
        let role =
            |root| document.widget_type(root, editor.catalog()).map_or(Role::Leaf, |it| it.role);
        let components = others.map(|(name, it)| (name.clone(), role(&it.root))).collect();
        Self { components, has_slot: open.is_some() }
    }
}

/// The words that a tile is found by, in lower case.
struct Terms {
    tile: Handle<Tile>,
    name: String,
    name_and_family: String,
    all: String,
}

/// The tiles that have every word of the search in their name or family. Only if there are none
/// does their help count too, since that often speaks of other widgets.
fn search(families: &[Vec<Terms>], sought: &str) -> Grid {
    let find = |text: fn(&Terms) -> &str| {
        let mut grid = Grid::new();
        for family in families {
            let found = family
                .iter()
                .filter(|it| sought.split_whitespace().all(|word| text(it).contains(word)));
            grid.extend(Vec::from_iter(found.map(|it| it.tile)).chunks(COLUMNS).map(<[_]>::to_vec));
        }
        grid
    };
    Some(find(|it| &it.name_and_family))
        .filter(|grid| !grid.is_empty())
        .unwrap_or_else(|| find(|it| &it.all))
}

pub(super) fn palette(ui: &mut Ui, catalog: &Catalog) -> NewNode<Panel> {
    let (sought, best, catalog) = (ui.signal(String::new()), ui.signal(None), catalog.clone());
    let field = TextInput::search("Search widgets")
        .margin((12.0, 12.0, 12.0, 4.0))
        .two_way(sought)
        .when(move |ui, _: &Submitted| ui[best].into_iter().for_each(|tile| ui.activate(tile)));
    Panel::column().grow(1.25).min_height(100.0).with_children(field).child_for(
        Extras::of,
        move |ui, extras| {
            let components = extras.components.iter().map(Entry::of_component);
            let own = components.chain(extras.has_slot.then(Entry::slot));
            tiles(ui, own.chain(catalog.types().map(Entry::of_type)), sought, best)
        },
    )
}

/// The tiles are one stop for Tab, at the one that last had the focus. The arrows move among them.
/// `best` is kept at the tile that Enter in the search adds.
fn tiles(
    ui: &mut Ui,
    entries: impl Iterator<Item = Entry>,
    sought: Signal<String>,
    best: Signal<Option<Handle<Tile>>>,
) -> NewNode<ScrollView> {
    let last_focused = ui.signal(None);
    let mut families: Vec<(&str, Vec<_>)> = Vec::new();
    for entry in entries {
        let (family, member) = (entry.family, (ui.reserve::<Tile>(), entry));
        match families.iter_mut().find(|(name, _)| *name == family) {
            Some((_, members)) => members.push(member),
            None => families.push((family, vec![member])),
        }
    }

    let terms = |(tile, Entry { name, family, help, .. }): &(Handle<Tile>, Entry)| Terms {
        tile: *tile,
        name: name.to_lowercase(),
        name_and_family: format!("{name} {family}").to_lowercase(),
        all: format!("{name} {family} {help}").to_lowercase(),
    };
    let index: Rc<[Vec<_>]> =
        families.iter().map(|(_, members)| members.iter().map(terms).collect()).collect();
    let sought = ui.derive(move |ui| look::words(ui[sought].trim()).to_lowercase());
    let searched = Rc::clone(&index);
    let grid = ui.derive(move |ui| search(&searched, &sought.get(ui)));
    let best_match = move |ui: &Ui| {
        let sought = Some(sought.get(ui)).filter(|it| !it.is_empty())?;
        let named = index.iter().flatten().filter(|it| it.name.starts_with(&sought));
        let shortest = named.min_by_key(|it| it.name.len()).map(|it| it.tile);
        shortest.or(grid.with(ui, |grid| grid.iter().flatten().next().copied()))
    };
    let is_found =
        move |ui: &Ui, id| grid.with(ui, |grid| grid.iter().flatten().any(|&it| it == id));
    let tab_stop = ui.derive(move |ui| {
        let first = grid.with(ui, |grid| grid.iter().flatten().next().copied());
        ui[last_focused].filter(|&id| is_found(ui, id)).or(first)
    });

    let family = |(name, members): (&str, Vec<(Handle<Tile>, Entry)>)| {
        let ids: Vec<_> = members.iter().map(|&(id, _)| id).collect();
        let tiles = members.into_iter().map(|(id, entry)| {
            tile(entry)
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
    let nothing = Label::new("No widget matches")
        .color(ColorRole::TextMuted)
        .margin(6.0)
        .visible_if(move |ui| grid.with(ui, Vec::is_empty));
    ScrollView::new("Palette")
        .padding((8.0, 6.0))
        .gap(10.0)
        .grow(1.0)
        .min_height(0.0)
        .with_children((families.into_iter().map(family).collect::<Vec<_>>(), nothing))
        .follow_node(best_match, move |ui, _, tile| best.set(ui, tile))
        .when_key(move |ui, press| {
            let target = grid.with(ui, |grid| neighbour(grid, ui.focused(ui.root())?, press.key));
            target.filter(|_| press.modifiers.is_empty()).map(|tile| ui.focus(tile)).is_some()
        })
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

fn tile(Entry { name, help, icon, role, sample, .. }: Entry) -> NewNode<Tile> {
    let title = look::title(&name);
    let mut text = TextLayout::new(&*title);
    text.set_max_lines(Some(1));
    let payload = Payload { role, origin: Origin::Palette(sample.into()) };
    Tile { name, role, icon, text }
        .height(28.0)
        .with_children((DragSource::new(title, payload.clone()), Tooltip::new(help)))
        .when_with_state(move |ui, studio: &mut Studio, _: &Clicked| {
            studio.drop_payload(ui, &payload, studio.editor().place_for(payload.role), None);
        })
}

struct Tile {
    name: String,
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
        description.set_label(format!("Add {}", self.name));
    }
}
