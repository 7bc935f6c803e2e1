//! The types of values, and of expressions before they have run.
//!
//! A variable's type is that of its first value. Where that leaves something open, as an empty
//! list does, the type is [`Type::Any`], which passes every check until the scene runs.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::rc::Rc;

use minijinja::machinery::ast::{BinOp, BinOpKind, CallArg, Expr, Filter, UnaryOpKind};

use super::filters::check_currency;
use super::{from_dynamic, syntax};
use crate::suggest::{quoted, unknown};
use crate::{Properties, Value};

/// A value with more fields than this is a table of data. Its insides are left open, which keeps checking quick.
const LARGEST_TYPE: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Type {
    Any,
    Flag,
    Number,
    Text,
    List(Rc<Type>),
    /// With no fields, it takes any.
    Record(Rc<BTreeMap<String, Type>>),
}

/// The names that a template can read, with their types.
#[derive(Default)]
pub(crate) struct Names<'a> {
    outer: Option<&'a Names<'a>>,
    /// Each has a flag for whether an action can change it.
    own: HashMap<String, (Type, bool)>,
    /// Whether the names are those that an `each` gives.
    pub is_of_list: bool,
}

impl<'a> Names<'a> {
    pub(crate) fn inside(outer: &'a Names<'a>) -> Self {
        Self { outer: Some(outer), ..Self::default() }
    }

    pub(crate) fn add(&mut self, name: &str, its_type: Type, is_writable: bool) {
        self.own.insert(name.to_owned(), (its_type, is_writable));
    }

    pub(crate) fn add_all(&mut self, values: &Properties, is_writable: bool) {
        values.iter().for_each(|(name, value)| self.add(name, Type::of(value), is_writable));
    }

    /// Whether a way ends at an item of a list.
    pub(crate) fn check_item(&self, way: &str) -> Result<(), String> {
        let is_item = match way.rsplit_once('.') {
            Some((_, last)) => last.parse::<usize>().is_ok(),
            None => self
                .outwards()
                .find(|names| names.own.contains_key(way))
                .is_some_and(|it| it.is_of_list),
        };
        if is_item { Ok(()) } else { Err(format!("{} is not an item of a list", quoted(way))) }
    }

    fn outwards(&self) -> impl Iterator<Item = &Names<'a>> {
        std::iter::successors(Some(self), |names| names.outer)
    }

    /// The type at a way such as `order.name`, and whether an action can change what is there.
    pub(crate) fn follow(&self, way: &str) -> Result<(Type, bool), String> {
        let mut steps = way.split('.');
        let name = steps.next().unwrap_or_default();
        let (first, is_writable) =
            self.outwards().find_map(|it| it.own.get(name)).ok_or_else(|| {
                if way.contains("{{") {
                    return "this key takes a variable's name with no braces".to_owned();
                }
                unknown(
                    "variable",
                    name,
                    self.outwards().flat_map(|it| it.own.keys().map(String::as_str)),
                )
            })?;
        Ok((steps.try_fold(first.clone(), |outer, step| outer.member(step))?, *is_writable))
    }
}

impl Type {
    pub(crate) fn of(value: &Value) -> Self {
        let whole = Self::in_full(value);
        if whole.size() > LARGEST_TYPE { Self::sort_of(value) } else { whole }
    }

    /// The type of a value, with its insides left open.
    pub(crate) fn sort_of(value: &Value) -> Self {
        match value {
            Value::Flag(_) => Self::Flag,
            Value::Number(_) => Self::Number,
            Value::Text(_) => Self::Text,
            Value::List(_) => Self::List(Rc::new(Self::Any)),
            Value::Record(_) => Self::Record(Rc::default()),
        }
    }

    fn in_full(value: &Value) -> Self {
        match value {
            Value::List(items) => Self::list_of(items.iter().map(Self::in_full)),
            Value::Record(record) => {
                let fields =
                    record.iter().map(|(name, field)| (name.clone(), Self::in_full(field)));
                Self::Record(Rc::new(fields.collect()))
            }
            plain => Self::sort_of(plain),
        }
    }

    fn size(&self) -> usize {
        match self {
            Self::List(item) => 1 + item.size(),
            Self::Record(fields) => 1 + fields.values().map(Self::size).sum::<usize>(),
            _ => 1,
        }
    }

    pub(crate) fn list_of(items: impl Iterator<Item = Self>) -> Self {
        Self::List(Rc::new(items.reduce(Self::or).unwrap_or(Self::Any)))
    }

    /// The narrowest type that has the values of both.
    fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::List(one), Self::List(other)) => {
                Self::List(Rc::new(Rc::unwrap_or_clone(one).or(Rc::unwrap_or_clone(other))))
            }
            (Self::Record(mut fields), Self::Record(more)) => {
                let all = Rc::make_mut(&mut fields);
                for (name, added) in Rc::unwrap_or_clone(more) {
                    let known = all.remove(&name);
                    all.insert(name, known.into_iter().fold(added, |added, known| known.or(added)));
                }
                Self::Record(fields)
            }
            (one, other) if one == other => one,
            _ => Self::Any,
        }
    }

    /// The type of a list's items.
    pub(crate) fn item(&self) -> Result<Self, String> {
        match self {
            Self::List(item) => Ok((**item).clone()),
            Self::Any => Ok(Self::Any),
            other => Err(format!("wrong type: expected a list, found {other}")),
        }
    }

    /// The type of a record's field, or of a list's item where `step` is a number.
    pub(crate) fn member(&self, step: &str) -> Result<Self, String> {
        match self {
            Self::Record(fields) if !fields.is_empty() => (fields.get(step).cloned())
                .ok_or_else(|| unknown("field", step, fields.keys().map(String::as_str))),
            Self::Record(_) | Self::Any => Ok(Self::Any),
            Self::List(_) if step.parse::<usize>().is_ok() => self.item(),
            other => Err(format!("wrong type: {other} has no field {}", quoted(step))),
        }
    }

    /// Whether a value of the type `given` can be kept where this type is.
    pub(crate) fn admit(&self, given: &Self) -> Result<(), String> {
        match (self, given) {
            (Self::Any, _) | (_, Self::Any) => Ok(()),
            (Self::List(item), Self::List(given)) => item.admit(given),
            (Self::Record(_), Self::Record(given)) => given.iter().try_for_each(|(name, given)| {
                self.member(name)?.admit(given).map_err(|why| format!("{why}, in {}", quoted(name)))
            }),
            _ if self == given => Ok(()),
            _ => Err(format!("wrong type: expected {self}, found {given}")),
        }
    }

    /// As [`admit`](Self::admit), without looking inside lists and records.
    pub(crate) fn admit_sort(&self, given: &Self) -> Result<(), String> {
        if std::mem::discriminant(self) == std::mem::discriminant(given) {
            Ok(())
        } else {
            self.admit(given)
        }
    }

    /// As [`admit`](Self::admit), for each item of a list by itself, so that a mixed list cannot pass as `Any`.
    pub(crate) fn admit_value(&self, value: &Value) -> Result<(), String> {
        match (self, value) {
            (Self::Any, _) => Ok(()),
            (Self::List(item), Value::List(items)) => {
                items.iter().try_for_each(|it| item.admit_value(it))
            }
            (Self::Record(_), Value::Record(record)) => {
                record.iter().try_for_each(|(name, value)| self.member(name)?.admit_value(value))
            }
            _ => self.admit(&Self::sort_of(value)),
        }
    }

    /// A value of this type with nothing in it, unless it could be anything.
    pub(crate) fn blank(&self) -> Option<Value> {
        Some(match self {
            Self::Any => return None,
            Self::Flag => false.into(),
            Self::Number => 0.0.into(),
            Self::Text => "".into(),
            Self::List(_) => Value::List(Vec::new()),
            Self::Record(_) => Value::Record(Properties::new()),
        })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Any => "any value",
            Self::Flag => "true or false",
            Self::Number => "a number",
            Self::Text => "text",
            Self::List(_) => "a list",
            Self::Record(_) => "a record",
        })
    }
}

/// The filters that an expression can use.
pub const FILTERS: &[&str] = &[
    "abs",
    "bool",
    "capitalize",
    "default",
    "first",
    "float",
    "int",
    "join",
    "last",
    "length",
    "list",
    "lower",
    "map",
    "max",
    "min",
    "money",
    "number",
    "reject",
    "rejectattr",
    "replace",
    "reverse",
    "round",
    "select",
    "selectattr",
    "sort",
    "split",
    "string",
    "sum",
    "t",
    "title",
    "total",
    "trim",
    "unique",
    "upper",
];

const TESTS: &str = "defined undefined boolean number integer string sequence mapping odd even \
    divisibleby startingwith endingwith lower upper eq ne lt le gt ge in true false";

/// The type of an expression's value, or what is wrong with the expression.
pub(super) fn infer(tree: &Expr, names: &Names) -> Result<Type, String> {
    // These ask whether a field is there, so it need not be one that is known.
    let allows_missing = match tree {
        Expr::Filter(filter) => filter.name == "default",
        Expr::Test(test) => matches!(test.name, "defined" | "undefined"),
        Expr::Call(_) => return Err("bad expression: it cannot call anything; use a filter".into()),
        _ => false,
    };
    let operand = |(index, operand): (usize, &Expr)| match operand {
        Expr::GetAttr(field) if allows_missing && index == 0 => {
            Ok(infer(&field.expr, names)?.member(field.name).unwrap_or(Type::Any))
        }
        _ => infer(operand, names),
    };
    let operands = syntax::operands(tree).into_iter().enumerate().map(operand);
    let operands = operands.collect::<Result<Vec<_>, String>>()?;
    Ok(match tree {
        Expr::Var(variable) => names.follow(variable.id)?.0,
        Expr::Const(constant) => {
            from_dynamic(&constant.value).map_or(Type::Any, |it| Type::of(&it))
        }
        Expr::GetAttr(field) => operands[0].member(field.name)?,
        Expr::GetItem(item) => match (&operands[0], constant_text(&item.subscript_expr)) {
            (outer, Some(field)) => outer.member(field)?,
            (Type::Record(_), None) => Type::Any,
            (Type::Text, None) => Type::Text,
            (outer, None) => outer.item()?,
        },
        Expr::Slice(_) => operands[0].clone(),
        Expr::UnaryOp(operation) => match operation.op {
            UnaryOpKind::Not => Type::Flag,
            UnaryOpKind::Neg => Type::Number.admit(&operands[0]).map(|()| Type::Number)?,
        },
        Expr::BinOp(operation) => binary(operation, &operands[0], &operands[1])?,
        Expr::IfExpr(choice) if choice.false_expr.is_none() => {
            return Err("bad expression: its `if` needs an `else`".to_owned());
        }
        Expr::IfExpr(_) => operands[1].clone().or(operands[2].clone()),
        Expr::Filter(it) => {
            filter(it, &operands).map_err(|why| format!("{why} (for `|{}`)", it.name))?
        }
        Expr::Test(test) if !TESTS.split_whitespace().any(|known| known == test.name) => {
            return Err(unknown("test", test.name, TESTS.split_whitespace()));
        }
        Expr::Test(_) | Expr::Compare(_) => Type::Flag,
        Expr::List(_) | Expr::Tuple(_) => Type::list_of(operands.into_iter()),
        Expr::Map(record) => {
            let values = operands.into_iter().skip(record.keys.len());
            let field = |(key, value)| Some((constant_text(key)?.to_owned(), value));
            let fields = record.keys.iter().zip(values).map(field).collect::<Option<_>>();
            Type::Record(Rc::new(fields.unwrap_or_default()))
        }
        Expr::Call(_) => Type::Any,
    })
}

fn constant_text<'a>(tree: &'a Expr) -> Option<&'a str> {
    if let Expr::Const(constant) = tree { constant.value.as_str() } else { None }
}

fn binary(operation: &BinOp, left: &Type, right: &Type) -> Result<Type, String> {
    let is_alike = std::mem::discriminant(left) == std::mem::discriminant(right);
    let can_match = is_alike || *left == Type::Any || *right == Type::Any;
    Ok(match operation.op {
        BinOpKind::ScAnd | BinOpKind::ScOr => left.clone().or(right.clone()),
        BinOpKind::Concat => Type::Text,
        BinOpKind::In if matches!(right, Type::Number | Type::Flag) => return right.item(),
        BinOpKind::In => Type::Flag,
        BinOpKind::Add if can_match && !matches!(left, Type::Flag | Type::Record(_)) => {
            match (left, right) {
                (Type::Any, known @ (Type::Number | Type::Text)) => known.clone(),
                (known @ (Type::Number | Type::Text), _) => known.clone(),
                _ => left.clone().or(right.clone()),
            }
        }
        BinOpKind::Add => {
            return Err(format!("wrong type: cannot add {left} and {right}; `~` joins texts"));
        }
        BinOpKind::Sub
        | BinOpKind::Mul
        | BinOpKind::Div
        | BinOpKind::FloorDiv
        | BinOpKind::Rem
        | BinOpKind::Pow => {
            Type::Number.admit(left).and(Type::Number.admit(right)).map(|()| Type::Number)?
        }
        _ if can_match => Type::Flag,
        _ => return Err(format!("wrong type: cannot compare {left} with {right}")),
    })
}

/// `operands` are the types of the filter's input and of its arguments.
fn filter(filter: &Filter, operands: &[Type]) -> Result<Type, String> {
    let input = operands.first().unwrap_or(&Type::Any);
    let from = |wanted: Type, result| wanted.admit(input).map(|()| result);
    let first = filter.args.first().map(syntax::argument).and_then(constant_text);
    let attribute = filter.args.iter().find_map(|argument| match argument {
        CallArg::Kwarg("attribute", field) => constant_text(field),
        _ => None,
    });
    let field =
        |way: &str| way.split('.').try_fold(input.item()?, |outer, step| outer.member(step));
    let chosen = attribute.map(field).transpose()?;
    match filter.name {
        "abs" | "round" => from(Type::Number, Type::Number),
        "number" => from(Type::Number, Type::Text),
        "money" => {
            let is_computed = first.is_none() && operands.len() == 2;
            if !is_computed {
                check_currency(first.unwrap_or_default())?;
            }
            from(Type::Number, Type::Text)
        }
        "length" if matches!(input, Type::Number | Type::Flag) => input.item(),
        "int" | "float" | "length" => Ok(Type::Number),
        "string" => Ok(Type::Text),
        "upper" | "lower" | "title" | "capitalize" | "trim" | "replace" | "t" => {
            from(Type::Text, Type::Text)
        }
        "split" => from(Type::Text, Type::List(Rc::new(Type::Text))),
        "first" | "last" | "reverse" if *input == Type::Text => Ok(Type::Text),
        "first" | "last" | "min" | "max" => input.item(),
        "join" => input.item().map(|_| Type::Text),
        "sum" => Type::Number.admit(&chosen.map_or(input.item(), Ok)?).map(|()| Type::Number),
        "total" => {
            input.item()?;
            let mut fields = filter.args.iter().map(syntax::argument).filter_map(constant_text);
            fields.try_for_each(|name| Type::Number.admit(&field(name)?)).map(|()| Type::Number)
        }
        "selectattr" | "rejectattr" => first.map_or(input.item(), field).map(|_| input.clone()),
        "sort" | "reverse" | "unique" | "select" | "reject" => input.item().map(|_| input.clone()),
        "map" => input.item().map(|_| Type::List(Rc::new(chosen.unwrap_or(Type::Any)))),
        "list" => Ok(Type::List(Rc::new(input.item().unwrap_or(Type::Any)))),
        "default" => Ok(input.clone().or(operands.get(1).cloned().unwrap_or(Type::Text))),
        "bool" => Ok(Type::Flag),
        other => Err(unknown("filter", other, FILTERS.iter().copied())),
    }
}
