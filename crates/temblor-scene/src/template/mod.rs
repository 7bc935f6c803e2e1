//! Templates: text with expressions between `{{` and `}}`.
//!
//! MiniJinja parses and evaluates each expression. The text around them is split off here, so that
//! it stays text whatever it holds, and so that a template of one expression can keep its type.
//!
//! MiniJinja's fuel bounds an expression's time and memory, but it does not tell how much a failed
//! one has used. So an expression is tried with a small allowance, and then with larger ones, and
//! it is charged the allowance that it needed.

mod counted;
mod dynamic;
mod filters;
mod syntax;
mod translations;
mod types;

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::LazyLock;

pub(crate) use dynamic::{Dynamic, from_dynamic, printed, to_dynamic};
pub(crate) use filters::{Language, check_currency};
use minijinja::{Environment, ErrorKind};
pub(crate) use syntax::{EVENT, check_name};
pub use translations::PLURAL_FORMS;
pub(crate) use translations::Translations;
pub use types::FILTERS;
pub(crate) use types::{Names, Type};

use crate::data::Failure;
use crate::limits::MAX_EXPRESSION_WORK;
use crate::suggest::quoted;

/// How many allowances there are. Each is four times the one before.
const ALLOWANCES: usize = 8;

/// The work that the simplest expression is charged.
pub(crate) const LEAST_WORK: u64 = MAX_EXPRESSION_WORK >> (2 * (ALLOWANCES - 1));

static ENVIRONMENTS: [LazyLock<Environment<'static>>; ALLOWANCES] = {
    fn make<const STEP: usize>() -> Environment<'static> {
        filters::environment(LEAST_WORK << (2 * STEP))
    }
    [
        LazyLock::new(make::<0>),
        LazyLock::new(make::<1>),
        LazyLock::new(make::<2>),
        LazyLock::new(make::<3>),
        LazyLock::new(make::<4>),
        LazyLock::new(make::<5>),
        LazyLock::new(make::<6>),
        LazyLock::new(make::<7>),
    ]
};

pub(crate) struct Template {
    pub parts: Vec<Part>,
    /// The names that it reads, each once.
    pub names: Vec<String>,
}

pub(crate) enum Part {
    Text(String),
    Expression(Expression),
}

pub(crate) struct Expression {
    source: String,
    /// The source, with the checks that [`syntax::guarded`] adds.
    guarded: String,
    /// Whether it only names a value or a field of one, so that it makes nothing new.
    pub is_lookup: bool,
    /// It is compiled for an allowance when it first needs that one.
    compiled: Vec<OnceCell<Box<minijinja::Expression<'static, 'static>>>>,
}

impl Template {
    pub(crate) fn parse(source: &str) -> Result<Self, String> {
        let (mut parts, mut names, mut done) = (Vec::new(), Vec::new(), 0);
        for range in syntax::expressions(source)? {
            let (before, text) = (&source[done..range.start - 2], &source[range.clone()]);
            let tree = syntax::parse(text)?;
            names.extend(syntax::names(&tree).into_iter().map(|name| text[name].to_owned()));
            parts.extend((!before.is_empty()).then(|| Part::Text(before.to_owned())));
            parts.push(Part::Expression(Expression {
                source: text.to_owned(),
                guarded: syntax::guarded(text, &tree),
                is_lookup: syntax::is_lookup(&tree),
                compiled: (0..ALLOWANCES).map(|_| OnceCell::new()).collect(),
            }));
            done = range.end + 2;
        }
        parts.extend((done < source.len()).then(|| Part::Text(source[done..].to_owned())));
        names.sort_unstable();
        names.dedup();
        Ok(Self { parts, names })
    }

    /// Its expression, if that is all there is to it.
    pub(crate) fn alone(&self) -> Option<&Expression> {
        if let [Part::Expression(expression)] = &self.parts[..] { Some(expression) } else { None }
    }

    /// The type of a template's value, or what is wrong with the template.
    pub(crate) fn type_of(source: &str, names: &Names) -> Result<Type, String> {
        let mut found = Type::Text;
        for range in syntax::expressions(source)? {
            let own = types::infer(&syntax::parse(&source[range.clone()])?, names)?;
            if range.len() + 4 == source.len() {
                found = own;
            } else if matches!(own, Type::List(_) | Type::Record(_)) {
                return Err(dynamic::unprintable(&own));
            }
        }
        Ok(found)
    }

    /// Where in a template's text the names that it reads stand, in order. A bad expression has none.
    pub(crate) fn name_ranges(source: &str) -> Vec<Range<usize>> {
        let within = |range: Range<usize>| {
            let names = syntax::parse(&source[range.clone()]).map(|tree| syntax::names(&tree));
            let names = names.unwrap_or_default().into_iter();
            names.map(move |name| name.start + range.start..name.end + range.start)
        };
        syntax::expressions(source).unwrap_or_default().into_iter().flat_map(within).collect()
    }
}

impl Expression {
    /// Its value among the names of `context`, and the work that it is charged.
    pub(crate) fn evaluate(&self, context: &Dynamic) -> (Result<Dynamic, Failure>, u64) {
        for (step, compiled) in self.compiled.iter().enumerate() {
            let allowance = LEAST_WORK << (2 * step);
            let compiled = match compiled.get() {
                Some(compiled) => Ok(compiled),
                None => (ENVIRONMENTS[step].compile_expression_owned(self.guarded.clone()))
                    .map(|new| compiled.get_or_init(|| Box::new(new))),
            };
            // A step inside a container is cheaper than one of fuel, and fuel counts many of them too.
            let evaluate = || compiled.and_then(|compiled| compiled.eval(context.clone()));
            let (outcome, steps) = counted::counting(4 * allowance, evaluate);
            let outcome = match outcome {
                _ if steps == 4 * allowance => continue,
                Err(error) if error.kind() == ErrorKind::OutOfFuel => continue,
                Err(error) => Err(self.failure(&syntax::cause(&error))),
                Ok(value) if value.is_undefined() => Err(self.failure(dynamic::MISSING)),
                Ok(value) => Ok(value),
            };
            return (outcome, allowance);
        }
        let message = format!(
            "{} takes too much work; the limit for one expression is {MAX_EXPRESSION_WORK} steps",
            quoted(self.source.trim())
        );
        (Err(Failure::limit(message)), MAX_EXPRESSION_WORK)
    }

    fn failure(&self, cause: &str) -> Failure {
        format!("{} cannot be worked out: {cause}", quoted(self.source.trim())).into()
    }
}
