//! The rows for the scene's translations: each language, and under it each text with its translation.

use std::rc::Rc;

use temblor::Icon;
use temblor_scene::{Document, Kind, PLURAL_FORMS, Properties, Value};

use crate::studio::look;
use crate::studio::model::template::{self, Reference};
use crate::studio::model::{Edit, Editor, unused_name};
use crate::studio::panes::form::{
    ControlKind, Form, Intent, Order, Presence, Row, RowAction, Setter, Slot, put_field,
    text_field, with_key_renamed,
};

/// The tags that new languages start with.
const LANGUAGES: [&str; 12] =
    ["de", "fr", "es", "it", "pt", "nl", "pl", "sv", "tr", "ar", "ja", "zh"];

pub(super) fn form(editor: &Editor, order: &Order) -> Form {
    let (mut form, languages) = (Form::default(), Rc::new(editor.document().translations.clone()));
    let put: Setter = Rc::new(|value| {
        let translations = value.as_ref().and_then(Value::as_record).cloned().unwrap_or_default();
        Intent::edit(move |editor| {
            let document =
                Document { translations: translations.clone(), ..editor.document().clone() };
            Ok(Edit::Document(Box::new(document)))
        })
    });
    for (identity, tag) in order.arrange("translations", languages.keys()) {
        let texts = Rc::new(languages[&tag].as_record().cloned().unwrap_or_default());
        let language = Language { tag: &tag, texts, put: put_field(&put, &languages, &tag) };
        let controls = vec![
            key_field(&put, &languages, &tag, "de-AT").named(format!("Language {tag}")),
            ControlKind::Button(Icon::Search, "Find texts", language.finding_texts())
                .named(format!("Find texts for {tag}")),
            ControlKind::Tool(Icon::Plus, Some(language.adding_text()))
                .named(format!("Add a text to {tag}")),
        ];
        let row = Row::bare(&format!("language {tag}"), 0, controls, removal(&language.put));
        form.rows.push(Row { is_ruled: !form.rows.is_empty(), ..row.known_as(&identity) });
        for (identity, text) in order.arrange(&identity, language.texts.keys()) {
            language.add_text(&mut form, &identity, &text);
        }
    }
    let add = Intent::later(move |editor| {
        let tag = LANGUAGES.into_iter().find(|&tag| !languages.contains_key(tag));
        let tag = tag
            .ok_or("Rename one of the languages first, so that its tag is free for the new one")?;
        let texts = with_missing_texts(Properties::new(), editor);
        Ok(put_field(&put, &languages, tag)(Some(Value::Record(texts)))
            .then_focus(format!("Language {tag}")))
    });
    form.push_adder("Add a language", add);
    form
}

struct Language<'a> {
    tag: &'a str,
    texts: Rc<Properties>,
    put: Setter,
}

impl Language<'_> {
    fn add_text(&self, form: &mut Form, identity: &str, text: &str) {
        let (name, value) = (format!("{text} in {}", self.tag), &self.texts[text]);
        let slot = Slot::new(
            name.clone(),
            &Kind::Text,
            Some(value.clone()),
            put_field(&self.put, &self.texts, text),
        );
        let mut controls = vec![
            key_field(&self.put, &self.texts, text, "Text").named(format!("Original of {name}")),
        ];
        let tool = match value {
            Value::Record(forms) => {
                let single = slot.putting(forms.get("other").cloned().or(Some(text.into())));
                ControlKind::Tool(Icon::Close, Some(single)).named(format!("One form of {name}"))
            }
            _ => {
                controls.push(slot.control(ControlKind::Field(text_field(&slot, ""))));
                let forms = ["one", "other"].map(|form| (form.to_owned(), value.clone()));
                let plural = slot.putting(Some(Value::Record(forms.into())));
                ControlKind::Offer(Icon::More, plural).named(format!("Plural forms of {name}"))
            }
        };
        let mut row = Row::bare(&name, 1, controls, removal(&slot.put)).known_as(identity);
        row.add_tool(tool);
        form.rows.push(row);
        let Some(forms) = value.as_record().cloned().map(Rc::new) else { return };
        for key in PLURAL_FORMS {
            let part = Slot::new(
                format!("{name}, {key}"),
                &Kind::Text,
                forms.get(key).cloned(),
                put_field(&slot.put, &forms, key),
            );
            let help =
                "The text for counts of this plural form. A language needs only its own forms.";
            form.add(&Slot {
                label: look::title(key),
                help,
                depth: 2,
                presence: Presence::Optional,
                ..part
            });
        }
    }

    fn adding_text(&self) -> Intent {
        let text = unused_name("Text", |it| self.texts.contains_key(it));
        let (put, focus) = (
            put_field(&self.put, &self.texts, &text),
            format!("Original of {text} in {}", self.tag),
        );
        Intent::later(move |_| Ok(put(Some(text.as_str().into())))).then_focus(focus)
    }

    fn finding_texts(&self) -> Intent {
        let (texts, put) = (Rc::clone(&self.texts), Rc::clone(&self.put));
        Intent::later(move |editor| match with_missing_texts((*texts).clone(), editor) {
            all if all == *texts => Err(
                "No text is missing. To translate one, press the globe in its row under Properties"
                    .into(),
            ),
            all => Ok(put(Some(Value::Record(all)))),
        })
    }
}

/// Adds each text that the scene translates and `texts` lacks, as its own translation.
fn with_missing_texts(mut texts: Properties, editor: &Editor) -> Properties {
    for node in editor.document().roots().flat_map(|(_, root)| root.descendants()) {
        template::visit(&mut node.without_children(), &mut |source, reference| {
            for text in template::translated_texts(source)
                .into_iter()
                .filter(|_| reference == Reference::Template)
            {
                texts.entry(text.clone()).or_insert(text.into());
            }
        });
    }
    texts
}

/// The field that renames a key of the record that `put` takes.
fn key_field(put: &Setter, record: &Rc<Properties>, key: &str, hint: &str) -> ControlKind {
    let (put, record, from) = (Rc::clone(put), Rc::clone(record), key.to_owned());
    ControlKind::name_field(key, hint, move |_, to| {
        Ok(put(Some(Value::Record(with_key_renamed(&record, &from, to)?))))
    })
}

fn removal(put: &Setter) -> RowAction {
    let put = Rc::clone(put);
    RowAction::Remove(Intent::later(move |_| Ok(put(None))))
}
