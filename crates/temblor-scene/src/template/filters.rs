//! The filters that scenes add to MiniJinja's.

use std::sync::Arc;

use minijinja::value::{Kwargs, Object, Rest};
use minijinja::{Environment, Error, ErrorKind, State, UndefinedBehavior};
use temblor::Locale;

use super::dynamic::rounded;
use super::{Dynamic, Translations, from_dynamic, printed};
use crate::Value;

/// Two filters that only [`guarded`](super::syntax::guarded) writes.
pub(super) const ROUNDED: &str = "rounded_result";
pub(super) const PRODUCT: &str = "rounded_product";

/// What the filters need to know about the reader of a text.
#[derive(Debug)]
pub(crate) struct Language {
    pub locale: Locale,
    pub translations: Arc<Translations>,
}

impl Object for Language {}

impl Language {
    /// Its key among an expression's names. No expression can spell it.
    pub(crate) const KEY: &str = "#language";

    fn of(state: &State) -> Arc<Self> {
        let found = state.lookup(Self::KEY).and_then(|value| value.downcast_object());
        found.expect("every context has a language")
    }
}

/// It has no loader and no templates, so nothing in it can reach a file.
pub(super) fn environment(fuel: u64) -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_fuel(Some(fuel));
    environment.add_filter(ROUNDED, rounded_result);
    environment.add_filter(PRODUCT, rounded_product);
    environment.add_filter("round", round);
    environment.add_filter("sum", sum);
    environment.add_filter("total", total);
    environment.add_filter("number", number);
    environment.add_filter("money", money);
    environment.add_filter("t", translate);
    environment
}

fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidOperation, message.into())
}

fn rounded_result(value: Dynamic) -> Dynamic {
    if value.is_number() { f64::try_from(value.clone()).map_or(value, rounded) } else { value }
}

fn rounded_product(value: Dynamic) -> Result<Dynamic, Error> {
    if value.is_number() { Ok(rounded_result(value)) } else { Err(invalid("`*` takes numbers")) }
}

/// A half goes away from zero, as people round, and not to the even number.
fn round(value: f64, decimals: Option<i8>) -> Result<Dynamic, Error> {
    let unit = 10_f64.powi(decimals.unwrap_or(0).into());
    Ok(rounded(f64::try_from(rounded(value * unit))?.round() / unit))
}

fn sum(state: &State, list: &Dynamic, named: Kwargs) -> Result<Dynamic, Error> {
    let field: Option<String> = named.get("attribute")?;
    named.assert_all_used()?;
    total(state, list, Rest(field.into_iter().collect()))
}

fn total(state: &State, list: &Dynamic, fields: Rest<String>) -> Result<Dynamic, Error> {
    let mut sum = 0.0;
    for item in list.try_iter()? {
        state.consume_fuel(1 + fields.len() as u64 / 2)?;
        let factor = |field: &String| f64::try_from(item.get_attr(field)?);
        sum += match fields.is_empty() {
            true => f64::try_from(item.clone())?,
            false => fields.iter().map(factor).product::<Result<f64, _>>()?,
        };
    }
    Ok(rounded(sum))
}

fn number(state: &State, value: f64, decimals: Option<u8>) -> Result<String, Error> {
    let shown = decimals.map_or(Ok(rounded(value)), |it| round(value, Some(it.min(20) as i8)))?;
    Ok(Language::of(state).locale.format_number(shown.try_into()?, decimals))
}

fn money(state: &State, value: f64, currency: &str) -> Result<String, Error> {
    check_currency(currency).map_err(invalid)?;
    Ok(Language::of(state).locale.format_money(value, currency))
}

pub(crate) fn check_currency(code: &str) -> Result<(), String> {
    let is_code = code.len() == 3 && code.bytes().all(|letter| letter.is_ascii_uppercase());
    if is_code { Ok(()) } else { Err("`money` takes a currency's code, such as 'EUR'".to_owned()) }
}

fn translate(state: &State, text: &str, values: Kwargs) -> Result<String, Error> {
    let language = Language::of(state);
    let count = values.peek::<f64>("count").ok();
    let wording = language.translations.find(&language.locale, text, count).unwrap_or(text);
    let mut pieces = wording.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let before = filled.len();
        match piece.split_once('}').filter(|(name, _)| values.has(name)) {
            Some((name, rest)) => {
                let value = from_dynamic(values.peek(name)?).map_err(|it| invalid(it.message))?;
                filled += &match value {
                    Value::Number(value) => number(state, value, None)?,
                    other => printed(other).map_err(invalid)?,
                };
                filled += rest;
            }
            None => filled.extend(["{", piece]),
        }
        // A value can be filled in many times, so each time is paid for at once.
        state.consume_fuel(1 + (filled.len() - before) as u64 / 64)?;
    }
    Ok(filled)
}
