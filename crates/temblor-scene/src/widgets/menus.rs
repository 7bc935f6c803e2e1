//! Menus, whose commands are text.

use temblor::{
    Action, Chosen, ContextMenu, Emits, Handle, Icon, MenuBar, MenuItem, Shortcut, Ui, Widget,
};

use super::last_heard;
use super::overlays::FAMILY;
use crate::describe::codec::{choice, flag, icon, list, shortcut, text};
use crate::describe::{Codec, Description, Record};
use crate::document::ITEMS;
use crate::scene::{node_called, when_built};
use crate::{Catalog, Mode, Property, Value};

type Item = MenuItem<String>;

/// How many levels of items a menu can have.
const LEVELS: usize = 4;

scene_values! {
    Item => item(LEVELS),
}

pub(super) fn register(catalog: &mut Catalog) {
    let sample = |json: &str| json.parse::<Value>().expect("it is JSON");
    let bar = r#"[
        { "label": "File", "items": [{ "label": "Open" }, { "label": "Save" }] },
        { "label": "Edit", "items": [{ "label": "Undo" }] }
    ]"#;
    catalog.register(
        choosing(Description::new("menu_bar", "A row of menus.", || {
            MenuBar::<String>::new("", [])
        }))
        .declared()
        .replace_property(linked_items(MenuBar::items, MenuBar::items_mut))
        .sample("items", sample(bar)),
    );
    catalog.register(
        choosing(Description::new(
            "context_menu",
            "A menu for its parent, opened by a right click.",
            || ContextMenu::<String>::new([]),
        ))
        .declared()
        .replace_property(linked_items(ContextMenu::items, ContextMenu::items_mut))
        .sample("items", sample(r#"[{ "label": "Copy" }]"#)),
    );
}

/// A menu's items before their actions were found.
#[derive(Default)]
struct Unlinked(Vec<Item>);

/// The `items` of a menu. Those that name an action get it once the scene has been built.
fn linked_items<W: Widget>(
    get: fn(&W) -> &[Item],
    get_mut: fn(&mut W) -> &mut Vec<Item>,
) -> Property {
    let set = move |ui: &mut Ui, node, items: Vec<Item>| {
        let Some(menu) = ui.downcast::<W>(node) else { return };
        get_mut(&mut ui[menu]).clone_from(&items);
        *ui.node_data_mut(node) = Unlinked(items);
        when_built(ui, node, move |ui| {
            let mut items = get(&ui[menu]).to_vec();
            link(&mut items, &|id| ui.downcast(node_called(ui, node, id)?));
            *get_mut(&mut ui[menu]) = items;
        });
    };
    let items = list(item(LEVELS));
    Property::of_node(ITEMS, "", items.clone(), None, set).read_by(move |ui, node| {
        let mut now = get(ui.get(ui.downcast::<W>(node)?)?).to_vec();
        unlink(&mut now, ui.node_data::<Unlinked>(node).map_or(&[], |it| &it.0));
        items.encode(&now)
    })
}

/// Until its action is found, an item that names one is a separator whose label is the `id`.
fn placeholder(id: String) -> Item {
    let mut item = Item::separator();
    item.set_label(id);
    item
}

fn awaited_id(item: &Item) -> Option<&str> {
    Some(item.label()).filter(|id| item.is_separator() && !id.is_empty())
}

fn link(items: &mut [Item], find: &dyn Fn(&str) -> Option<Handle<Action>>) {
    for item in items {
        match awaited_id(item).and_then(find) {
            Some(action) => *item = Item::action(action),
            None => link(item.items_mut(), find),
        }
    }
}

fn unlink(items: &mut [Item], unlinked: &[Item]) {
    for (item, former) in items.iter_mut().zip(unlinked) {
        match awaited_id(former) {
            Some(_) => item.clone_from(former),
            None => unlink(item.items_mut(), former.items()),
        }
    }
}

fn choosing<W: Emits<Chosen<String>>>(description: Description<W>) -> Description<W> {
    description
        .family(FAMILY)
        .node_property(last_heard::property("chosen", "The command that was last chosen."))
        .is_value()
        .when_added(|ui, menu: Handle<W>, mode| {
            // A menu bar that is disabled would look so.
            if mode == Mode::Inert && ui.is_decorator(menu) {
                ui.set_disabled(menu, true);
            }
            ui.on(menu, move |ui, Chosen(command): &Chosen<String>| {
                last_heard::note(ui, menu.id(), command.clone())
            });
        })
        .input_with("choose", "The user chose an item.", |Chosen(command): &Chosen<String>| {
            last_heard::detail("command", command)
        })
}

/// An item as a file has it.
#[derive(Default)]
struct Entry {
    label: String,
    command: Option<String>,
    shortcut: Option<Shortcut>,
    icon: Option<Icon>,
    checked: Option<bool>,
    disabled: bool,
    items: Vec<Item>,
}

fn item(levels: usize) -> Codec<Item> {
    let mut entry = Record::new(Entry::default)
        .member("label", "Its text.", text(), at!(label))
        .required()
        .member(
            "command",
            "What `chosen` becomes, if not its label.",
            text().optional(),
            at!(command),
        )
        .member("shortcut", "Keys that choose it.", shortcut().optional(), at!(shortcut))
        .member("icon", "An icon before its text.", icon().optional(), at!(icon))
        .member(
            "checked",
            "Makes it an item to tick, and says whether it is ticked.",
            flag().optional(),
            at!(checked),
        )
        .member("disabled", "Whether it cannot be chosen.", flag(), at!(disabled));
    if levels > 1 {
        entry =
            entry.member("items", "The items of its submenu.", list(item(levels - 1)), at!(items));
    }
    let help =
        "The `id` of an `action`, which the item shows and invokes. It stands alone in its object.";
    let action =
        text().under("action", help).map(placeholder, |it| awaited_id(it).map(str::to_owned));
    entry.codec().map(to_item, to_entry).or(choice([("separator", Item::separator())])).or(action)
}

fn to_item(entry: Entry) -> Item {
    let Entry { label, command, shortcut, icon, checked, disabled, items } = entry;
    let mut item = match items.is_empty() {
        true => Item::new(&label, command.unwrap_or(label.clone())),
        false => Item::submenu(label, items),
    };
    item.set_shortcut(shortcut);
    item.set_icon(icon);
    item.set_disabled(disabled);
    if let Some(checked) = checked {
        item.set_checked(checked);
    }
    item
}

fn to_entry(item: &Item) -> Option<Entry> {
    // Only an item to tick is unchanged by being told what it is.
    let can_be_ticked = item.clone().with_checked(item.is_checked()) == *item;
    (!item.is_separator()).then(|| Entry {
        label: item.label().to_owned(),
        command: item.command().filter(|command| *command != item.label()).cloned(),
        shortcut: item.shortcut(),
        icon: item.icon().cloned(),
        checked: can_be_ticked.then(|| item.is_checked()),
        disabled: item.is_disabled(),
        items: item.items().to_vec(),
    })
}
