//! Checks variables, translations, and the names and types in templates.

use temblor::Locale;

use super::{Checker, Mismatch, Step};
use crate::data::takes;
use crate::suggest::{quoted, unknown};
use crate::template::{Names, PLURAL_FORMS, Template, Type, check_name};
use crate::{Each, Kind, Node, Properties, Value, WidgetType};

/// The type of a `to` or a `with`.
pub(super) fn type_of(given: &Value, names: &Names) -> Result<Type, Mismatch> {
    Ok(match given {
        Value::Text(source) => Template::type_of(source, names)?,
        Value::List(items) => {
            let item =
                |(index, item)| type_of(item, names).map_err(|it| it.under(Step::Item(index)));
            Type::list_of(
                items.iter().enumerate().map(item).collect::<Result<Vec<_>, _>>()?.into_iter(),
            )
        }
        Value::Record(record) => {
            let field = |(key, value): (&String, _)| {
                Ok((key.clone(), type_of(value, names).map_err(|it| it.under(Step::value(key)))?))
            };
            Type::Record(std::rc::Rc::new(
                record.iter().map(field).collect::<Result<_, Mismatch>>()?,
            ))
        }
        plain => Type::of(plain),
    })
}

/// Checks an `if` that is a template.
pub(super) fn condition(source: &str, names: &Names) -> Result<(), Mismatch> {
    let verdict = Template::type_of(source, names).and_then(|found| {
        let advice = if found == Type::Text {
            "; write one expression, such as \"{{ n < 4 }}\""
        } else {
            ""
        };
        Type::Flag.admit(&found).map_err(|why| why + advice)
    });
    verdict.map_err(|why| Mismatch::from(why).of_key("if"))
}

/// The type at a way that is to be changed.
pub(super) fn writable(way: &str, names: &Names) -> Result<Type, String> {
    match names.follow(way)? {
        (found, true) => Ok(found),
        _ => Err(format!(
            "{} cannot be changed, as it is not a variable or a part of one",
            quoted(way)
        )),
    }
}

/// The names inside what `each` repeats, and the first thing that is wrong with it.
pub(super) fn each<'a>(each: &Each, outer: &'a Names) -> (Names<'a>, Option<Mismatch>) {
    let list =
        outer.follow(&each.list).and_then(|(list, is_writable)| Ok((list.item()?, is_writable)));
    let (item, is_writable) = list.clone().unwrap_or((Type::Any, true));
    let mut names = Names::inside(outer);
    names.is_of_list = true;
    names.add(&each.item, item.clone(), is_writable);
    each.index.iter().for_each(|index| names.add(index, Type::Number, false));
    let index = |name: &String| match *name == each.item {
        true => Err("the index needs a name of its own".to_owned()),
        false => check_name(name),
    };
    let verdicts = [
        ("in", list.map(drop)),
        ("as", check_name(&each.item)),
        ("index", each.index.iter().try_for_each(index)),
        ("key", each.key.iter().try_for_each(|key| item.member(key).map(drop))),
    ];
    let wrong = verdicts
        .into_iter()
        .find_map(|(key, verdict)| Some(Mismatch::from(verdict.err()?).of_key(key)));
    let wrong = wrong.or_else(|| condition(each.filter.as_ref()?, &names).err());
    (names, wrong.map(|mismatch| mismatch.under(Step::value("each"))))
}

impl Checker<'_> {
    /// Checks the names in the record at `within`. None may be among `taken`.
    pub(super) fn declarations(
        &mut self,
        within: &[Step],
        declared: &Properties,
        taken: &Properties,
    ) {
        let wrong = declared.keys().filter_map(|name| {
            let twice =
                || taken.contains_key(name).then(|| format!("{} is a parameter too", quoted(name)));
            Some(
                Mismatch::from(check_name(name).err().or_else(twice)?)
                    .under(Step::Key(name.clone())),
            )
        });
        self.report_all(within, wrong);
    }

    pub(super) fn translations(&mut self) {
        let check = |(tag, texts): (&String, &Value)| {
            if let Err(error) = tag.parse::<Locale>() {
                return Some(Mismatch::from(error.to_string()).under(Step::Key(tag.clone())));
            }
            let wrong = match texts.as_record() {
                Some(texts) => texts
                    .iter()
                    .find_map(|(text, it)| Some(wording(it).err()?.under(Step::value(text)))),
                None => {
                    Some("a locale's translations must be an object, in { and }".to_owned().into())
                }
            };
            wrong.map(|mismatch| mismatch.under(Step::value(tag)))
        };
        self.report_all(
            &[Step::value("translations")],
            self.document.translations.iter().filter_map(check),
        );
    }

    /// Checks a node's `bind` and `tie`.
    pub(super) fn bindings(&mut self, node: &Node, widget: &WidgetType, names: &Names) {
        let check = |(key, source): (&String, &String)| {
            let Some(property) = widget.property(key) else {
                let message = unknown("property", key, widget.properties.iter().map(|it| it.name));
                return Some(Mismatch::from(message).under(Step::Key(key.clone())));
            };
            let message = match Template::type_of(source, names) {
                Ok(found) if takes(&property.kind, &found) => return None,
                Ok(found) => format!("wrong type: expected {}, found {found}", property.kind),
                Err(message) => message,
            };
            Some(Mismatch::from(message).of_key(key))
        };
        self.report_all(&[Step::value("bind")], node.bind.iter().filter_map(check));
        if let Some(Err(message)) = node.tie.as_ref().map(|way| tie(way, node, widget, names)) {
            self.report(&[Step::value("tie")], format!("`tie`: {message}"));
        }
    }
}

fn tie(way: &str, node: &Node, widget: &WidgetType, names: &Names) -> Result<(), String> {
    let value = widget.tied_to(None);
    let value =
        value.ok_or_else(|| format!("a {} has no value to tie; use `bind`", widget.name))?;
    if node.bind.contains_key(value.name) {
        return Err(format!("`{}` is bound too; keep one of the two", value.name));
    }
    let found = writable(way, names)?;
    let forms = Kind::Either(widget.ties().iter().map(|form| form.kind.clone()).collect());
    match found.blank().is_none_or(|blank| forms.is_sort_of(&blank)) {
        true => Ok(()),
        false => {
            Err(format!("wrong type: `{}` is {forms}, and {} is {found}", value.name, quoted(way)))
        }
    }
}

fn wording(wording: &Value) -> Result<(), Mismatch> {
    let expected = || {
        "a translation is text, or an object of texts that has the form `other`".to_owned().into()
    };
    let Value::Record(forms) = wording else {
        return wording.as_text().map(drop).ok_or_else(expected);
    };
    if let Some(form) = forms.keys().find(|form| !PLURAL_FORMS.contains(&form.as_str())) {
        return Err(Mismatch::from(unknown("plural form", form, PLURAL_FORMS))
            .under(Step::Key(form.clone())));
    }
    let is_whole =
        forms.contains_key("other") && forms.values().all(|form| form.as_text().is_some());
    if is_whole { Ok(()) } else { Err(expected()) }
}
