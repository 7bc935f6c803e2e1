//! Menus, whose commands are text.

use temblor::{Chosen, ContextMenu, Emits, Handle, Icon, MenuBar, MenuItem, Shortcut};

use super::last_heard;
use super::overlays::FAMILY;
use crate::describe::codec::{choice, flag, icon, list, shortcut, text};
use crate::describe::{Codec, Description, Record};
use crate::{Catalog, Mode, Value};

type Item = MenuItem<String>;

/// How many levels of items a menu can have.
const LEVELS: usize = 4;

scene_values! {
    Item => item(LEVELS),
}

pub(super) fn register(catalog: &mut Catalog) {
    let sample = |json: &str| json.parse::<Value>().expect("it is JSON");
    catalog.register(
        choosing(Description::new("menu_bar", "A row of menus.", || {
            MenuBar::<String>::new("", [])
        }))
        .declared()
        .sample("items", sample(r#"[{ "label": "File", "items": [{ "label": "Open" }] }]"#)),
    );
    catalog.register(
        choosing(Description::new(
            "context_menu",
            "A menu for its parent, opened by a right click.",
            || ContextMenu::<String>::new([]),
        ))
        .declared()
        .sample("items", sample(r#"[{ "label": "Copy" }]"#)),
    );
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
    entry.codec().map(to_item, to_entry).or(choice([("separator", Item::separator())]))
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
