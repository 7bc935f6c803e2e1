//! The theme's skin: a menu of its rules, the chosen rule's form, and a sample of its part.

use std::rc::Rc;

use temblor::prelude::*;
use temblor_scene::{Field, FileKind, Kind, Properties, Value};

use super::keys::{SKIN, ThemeKeys, fields_of};
use crate::studio::panes::form::{
    ControlKind, Form, Intent, Menu, Row, RowAction, Setter, Slot, put_field, put_item, typing,
};
use crate::studio::{look, state};

fn rules(keys: &ThemeKeys) -> &[Value] {
    keys.get(SKIN).and_then(Value::as_list).unwrap_or_default()
}

/// The rule that is chosen, or else the last, with its index.
fn chosen(rules: &[Value], wish: usize) -> Option<(usize, &Properties)> {
    let index = wish.min(rules.len().checked_sub(1)?);
    Some((index, rules[index].as_record()?))
}

fn part_name(rule: &Properties) -> Option<&str> {
    let part = rule.get("part")?;
    part.as_record().and_then(|it| it.get("custom")).unwrap_or(part).as_text()
}

/// A rule's part, class and state, such as "Button .hot, pressed".
fn title(rule: &Value) -> String {
    let Some(rule) = rule.as_record() else { return String::new() };
    let after = |mark: &str, key: &str| {
        let text = rule.get(key).map(typing::write).filter(|text| !text.is_empty());
        text.map(|text| format!("{mark}{text}")).unwrap_or_default()
    };
    let part = look::title(part_name(rule).unwrap_or_default());
    format!("{part}{}{}", after(" .", "class"), look::words(&after(", ", "when")))
}

/// `rule` holds which rule is chosen, and `wish` is its value.
pub(super) fn form(field: &Field, keys: &Rc<ThemeKeys>, rule: Signal<usize>, wish: usize) -> Form {
    let (mut form, put, all) = (Form::default(), keys.setter(SKIN), Rc::new(rules(keys).to_vec()));
    let choose = move |index: usize| Intent::run(move |_, ui| rule.set(ui, index));
    // Rules often come in runs for one part, so a new one starts with the chosen one's.
    let part = chosen(&all, wish).and_then(|(_, rule)| rule.get("part").cloned());
    let fresh = Value::Record([("part".to_owned(), part.unwrap_or("button".into()))].into());
    let add = put_item(&put, &all, all.len())(Some(fresh)).then(choose(all.len()));
    form.push_adder("Add a rule", add.then_focus("Rule part"));
    let Some((index, given)) = chosen(&all, wish) else {
        form.push_note("A rule gives one part of widgets its own look, in any state or class.");
        return form;
    };

    let options =
        all.iter().enumerate().map(|(index, it)| (format!("{}. {}", index + 1, title(it)), index));
    let menu = ControlKind::Menu(Menu::new(options, |&it| it == index, move |&it| choose(it)));
    let put_rule = put_item(&put, &all, index);
    let remove = RowAction::Remove(put_rule(None));
    let help = "Of two rules that ask for as many flags, the later wins.";
    let mut row = Row::new("Rule", "the rule", help, 0, vec![menu.named("Rule")], remove);
    let earlier = index.checked_sub(1).map(|before| {
        let mut swapped = all.to_vec();
        swapped.swap(before, index);
        put(Some(Value::List(swapped))).then(choose(before))
    });
    row.add_tool(ControlKind::Tool(Icon::ArrowUp, earlier).named("Move the rule earlier"));
    form.rows.push(row);

    let given = Rc::new(given.clone());
    for field in fields_of(&field.kind) {
        let (name, value) = (format!("Rule {}", look::words(field.name)), given.get(field.name));
        let slot =
            Slot::of_field(field, name, value.cloned(), put_field(&put_rule, &given, field.name));
        match required_file(&field.kind).filter(|_| value.is_none()) {
            // Such a value cannot be added before its file is known.
            Some((key, kind)) => {
                let put: Setter = put_field(&slot.put, &Rc::default(), key);
                let name = format!("Choose {}…", slot.name.to_lowercase());
                form.rows.push(slot.row(vec![ControlKind::Browse(kind, put).named(name)]));
            }
            None => _ = form.add(&slot),
        }
    }
    form
}

fn required_file(kind: &Kind) -> Option<(&'static str, FileKind)> {
    fields_of(kind).iter().find_map(|field| match field.kind {
        Kind::File(kind) if field.required => Some((field.name, kind)),
        _ => None,
    })
}

/// The chosen rule's part, painted in its state and class. The canvas is at rest, so it shows few states.
pub(super) fn sample(
    rule: Signal<usize>,
    is_shown: impl Fn(&Ui) -> bool + 'static,
) -> NewNode<Painter<Option<(Part, PartState)>>> {
    let version = move |ui: &Ui| is_shown(ui).then(|| (state(ui).revision(), ui[rule]));
    Painter::with_data("Sample of the rule", None, paint_sample).height(64.0).follow_node(
        version,
        |ui, node, version| {
            let Some(((_, wish), painter)) = version.zip(ui.downcast::<Painter<_>>(node)) else {
                return;
            };
            let editor = state(ui).editor();
            let keys = ThemeKeys::of(editor);
            let rule = chosen(rules(&keys), wish).map(|(_, rule)| rule);
            let part = temblor::part::all().find(|it| Some(it.name()) == rule.and_then(part_name));
            let flags = rule.and_then(|rule| rule.get("when")?.as_list()).unwrap_or_default();
            let flags =
                flags.iter().filter_map(|it| PartState::from_name(&it.as_text()?.to_uppercase()));
            let class = rule.and_then(|rule| rule.get("class")?.as_text()).unwrap_or_default();
            let theme = editor.document().theme(editor.catalog(), editor.assets(), &ui.theme());
            *ui[painter].data_mut() = part.map(|part| (part, flags.collect::<PartState>()));
            ui.set_class(node, class);
            ui.set_subtree_theme(node, theme);
            ui.set_visible(node, part.is_some());
        },
    )
}

fn paint_sample(subject: &Option<(Part, PartState)>, view: &mut View, canvas: &mut Canvas) {
    let Some((part, state)) = *subject else { return };
    let (look, colors) = (view.instant_appearance(part, state), view.theme().colors);
    canvas.fill(view.rect(), colors.background);
    canvas.fill(Rect { y1: 1.0, ..view.rect() }, colors.border);
    let mut caption = Caption::new(look::title(part.name())).aligned(TextAlign::Center);
    // A mark has a size of its own, and anything else goes round its text.
    let is_mark = look.size.width > 0.0 && look.size.height > 0.0;
    let size = look.around(caption.measure_as(view, &look.text));
    let size =
        if is_mark { look.size } else { Size::new(size.width.max(120.0), size.height.max(28.0)) };
    let place = view.snap(Rect::from_center_size(view.rect().center(), size));
    look.paint(canvas, place);
    if !is_mark {
        caption.paint_as(view, canvas, look.inside(place), &look);
    }
}
