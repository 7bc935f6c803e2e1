//! The scene's theme and its skin, as forms.
//!
//! The rows are the fields of the `theme` setting's `Kind`, in the catalog's order. A value that is
//! not given shows what the base theme, the theme file and the other keys make of it.

mod contrast;
mod file;
mod keys;
mod skin;

use std::rc::Rc;

use keys::{BASE, COLORS, FILE, SKIN, ThemeKeys};
use temblor::prelude::*;
use temblor_scene::{Field, Properties, Value};

use super::form::{ControlKind, Form, Forms, Intent, Row, RowAction, Setter, Slot};
use crate::studio::model::{Edit, Editor};
use crate::studio::{Studio, look, state};

/// Each section's title, and the key with which it begins. It has the keys up to the next one's.
const SECTIONS: [(&str, Option<&str>); 7] = [
    ("Basics", Some(BASE)),
    ("Colours", Some(COLORS)),
    ("Low contrast", None),
    ("Text", Some("font_family")),
    ("Spacing and sizes", Some("density")),
    ("Corners, lines and shadows", Some("radius")),
    ("Skin", Some(SKIN)),
];

/// `is_shown` says whether the tab is the chosen one. Its forms are described only then.
///
/// The sample of a skin's rule is under the list, where it stays in sight.
pub(super) fn theme(
    ui: &mut Ui,
    is_shown: impl Fn(&Ui) -> bool + Copy + 'static,
) -> (NewNode<ScrollView>, AnyNode) {
    let rule = ui.signal(0);
    let watch =
        move |ui: &Ui| is_shown(ui).then(|| (state(ui).generation, (ui[rule], ui.theme().colors)));
    let forms = Forms::new(ui, watch, move |ui, _| describe(ui, rule));
    let sections: [_; SECTIONS.len()] =
        std::array::from_fn(|index| forms.section(index, SECTIONS[index].0));
    let list = ScrollView::new("Theme settings").grow(1.0).min_height(0.0).padding((8.0, 6.0));
    (list.gap(4.0).with_children(sections), skin::sample(rule, is_shown).erased())
}

fn describe(ui: &Ui, rule: Signal<usize>) -> [Form; SECTIONS.len()] {
    let editor = state(ui).editor();
    let keys = Rc::new(ThemeKeys::of(editor));
    let theme = editor.document().theme(editor.catalog(), editor.assets(), &ui.theme());
    let values = editor.catalog().theme_values(&theme);
    let (mut forms, mut section) = (<[Form; SECTIONS.len()]>::default(), 0);
    for field in keys::fields(editor.catalog()) {
        section = SECTIONS.iter().position(|it| it.1 == Some(field.name)).unwrap_or(section);
        match field.name {
            COLORS => {
                let (colors, warnings) = color_forms(field, &keys, &theme);
                (forms[section], forms[section + 1]) = (colors, warnings);
                let accent = keys::fields_of(&field.kind).iter().find(|it| it.name == "accent");
                let slot = accent.map(|accent| color_slot(accent, "Main accent", &keys, &theme));
                slot.into_iter().for_each(|slot| _ = forms[0].add(&slot));
            }
            SKIN => forms[section] = skin::form(field, &keys, rule, ui[rule]),
            FILE => _ = forms[0].add(&token_slot(field, "Theme file", &keys, &values)),
            name => _ = forms[section].add(&token_slot(field, &look::title(name), &keys, &values)),
        }
        if field.name == "font_family" {
            add_fonts(&mut forms[section], editor);
        }
    }
    let (text, save) = ("Save as a theme file…", Intent::run(Studio::save_theme));
    let save = ControlKind::Button(Icon::Save, text, save).named(text);
    forms[0].rows.push(Row::bare("", 0, vec![save], RowAction::None));
    forms
}

fn token_slot<'a>(
    field: &'a Field,
    name: &str,
    keys: &Rc<ThemeKeys>,
    values: &Properties,
) -> Slot<'a> {
    let given = keys.get(field.name).cloned();
    let slot = Slot::of_field(field, name.to_owned(), given, keys.setter(field.name));
    let fallback = values.get(field.name).cloned().or_else(|| keys.implied(field.name));
    Slot { label: name.to_owned(), fallback, ..slot }
}

fn color_slot<'a>(field: &'a Field, name: &str, keys: &Rc<ThemeKeys>, theme: &Theme) -> Slot<'a> {
    let role = ColorRole::ALL.iter().find(|role| role.name() == field.name);
    let given = keys.get(COLORS).and_then(|colors| colors.as_record()?.get(field.name)).cloned();
    let slot = Slot::of_field(field, name.to_owned(), given, keys.color_setter(field.name));
    Slot { fallback: role.map(|&role| theme.colors.get(role).to_string().into()), ..slot }
}

/// The colours, and the warnings about them. Those come after all the colours, so that a row does
/// not move while its picker is open.
fn color_forms(field: &Field, keys: &Rc<ThemeKeys>, theme: &Theme) -> (Form, Form) {
    let (mut colors, mut warnings) = (Form::default(), Form::default());
    for (field, &role) in keys::fields_of(&field.kind).iter().zip(ColorRole::ALL) {
        let slot = color_slot(field, &format!("{} colour", look::title(field.name)), keys, theme);
        let shortfall = contrast::shortfall(&theme.colors, role);
        let mend = shortfall.as_ref().map(|it| slot.putting(Some(it.remedy.to_string().into())));
        let name = format!("Raise the contrast of {}", look::words(field.name));
        colors.add(&slot).add_tool(ControlKind::Tool(Icon::Warning, mend).named(name));
        shortfall.into_iter().for_each(|it| warnings.push_note(&it.to_string()));
    }
    (colors, warnings)
}

/// The scene's font files are not part of its theme, but they are what `font_family` can name.
fn add_fonts(form: &mut Form, editor: &Editor) {
    for field in editor.catalog().settings().filter(|field| field.name == "fonts") {
        let put: Setter = Rc::new(|value: Option<Value>| Edit::set(None, "fonts", value).into());
        let given = editor.document().settings.get(field.name).cloned();
        form.add(&Slot::of_field(field, "Font files".to_owned(), given, put));
    }
}
