//! Finds the expressions in a template, and looks into their syntax trees.

use std::ops::Range;

use minijinja::machinery::ast::{BinOpKind, CallArg, Expr};
use minijinja::machinery::{Span, Token, parse_expr, tokenize};
use minijinja::{Error, ErrorKind};

use super::filters::{PRODUCT, ROUNDED};
use crate::limits::{MAX_EXPRESSION_TOKENS, MAX_EXPRESSIONS};
use crate::suggest::quoted;

/// What a use's actions call the values that its component has sent.
pub(crate) const EVENT: &str = "event";

const KEYWORDS: [&str; 8] = ["and", "or", "not", "in", "is", "if", "else", EVENT];

/// Whether a variable, a parameter or an item can have this name.
pub(crate) fn check_name(name: &str) -> Result<(), String> {
    let is_one_word = name.chars().all(|it| it == '_' || it.is_alphanumeric());
    if !is_one_word || name.is_empty() || name.starts_with(char::is_numeric) {
        let rule = "a name has letters, digits and `_`, and does not start with a digit";
        return Err(format!("{} cannot be a name; {rule}", quoted(name)));
    }
    if KEYWORDS.contains(&name) || !matches!(parse_expr(name), Ok(Expr::Var(_))) {
        return Err(format!(
            "{} means something in expressions, so choose another name",
            quoted(name)
        ));
    }
    Ok(())
}

/// The bytes between each `{{` and its `}}`.
pub(super) fn expressions(source: &str) -> Result<Vec<Range<usize>>, String> {
    let (mut found, mut done) = (Vec::new(), 0);
    while let Some(start) = source[done..].find("{{").map(|offset| done + offset + 2) {
        if found.len() == MAX_EXPRESSIONS {
            return Err(format!(
                "a template has too many expressions; the limit is {MAX_EXPRESSIONS}"
            ));
        }
        check_plain(&source[done..start])?;
        let end = start + length(&source[start..])?;
        found.push(start..end);
        done = end + 2;
    }
    check_plain(&source[done..]).map(|()| found)
}

/// Someone who knows Jinja would expect a statement to run, so it must not pass for text.
fn check_plain(text: &str) -> Result<(), String> {
    match text.split_once("{%").is_some_and(|(_, rest)| rest.contains("%}")) {
        true => Err("bad expression: templates have no `{% %}` statements; to choose, write `{{ a if b else c }}`, and to repeat, use `each`".to_owned()),
        false => Ok(()),
    }
}

/// How long the expression at the start of `rest` is. Braces in its texts and records do not end it.
fn length(rest: &str) -> Result<usize, String> {
    let mut depth = 0_usize;
    for (count, token) in tokenize(rest, true, Default::default()).enumerate() {
        // The parser's trees, and so the stack, can be as deep as an expression is long.
        if count > MAX_EXPRESSION_TOKENS {
            let limit = MAX_EXPRESSION_TOKENS;
            return Err(format!("an expression is too long; the limit is {limit} words and signs"));
        }
        let (token, span) = token.map_err(|error| bad(rest, &error))?;
        let range = range(span);
        match token {
            Token::VariableEnd if rest[..range.end].ends_with("}}") => return Ok(range.end - 2),
            Token::BraceOpen => depth += 1,
            Token::BraceClose if depth > 0 => depth -= 1,
            Token::BraceClose if rest[range.start..].starts_with("}}") => return Ok(range.start),
            _ => {}
        }
    }
    Err(format!("bad expression {}: its `{{{{` has no `}}}}`", quoted(rest.trim())))
}

pub(super) fn parse(expression: &str) -> Result<Expr<'_>, String> {
    parse_expr(expression).map_err(|error| bad(expression, &error))
}

fn bad(expression: &str, error: &Error) -> String {
    format!("bad expression {}: {}", quoted(expression.trim()), cause(error))
}

pub(super) fn cause(error: &Error) -> String {
    match (error.kind(), error.detail()) {
        (ErrorKind::UndefinedError, _) => super::dynamic::MISSING.to_owned(),
        (_, Some(detail)) => detail.chars().take(200).collect(),
        (kind, None) => kind.to_string(),
    }
}

fn range(span: Span) -> Range<usize> {
    span.start_offset as usize..span.end_offset as usize
}

pub(super) fn argument<'a, 'b>(argument: &'b CallArg<'a>) -> &'b Expr<'a> {
    let (CallArg::Pos(value)
    | CallArg::Kwarg(_, value)
    | CallArg::PosSplat(value)
    | CallArg::KwargSplat(value)) = argument;
    value
}

/// The expressions that an expression is made of.
pub(super) fn operands<'a, 'b>(tree: &'b Expr<'a>) -> Vec<&'b Expr<'a>> {
    let call = |first: Option<&'b Expr<'a>>, others: &'b [CallArg<'a>]| {
        first.into_iter().chain(others.iter().map(argument)).collect()
    };
    match tree {
        Expr::Var(_) | Expr::Const(_) => Vec::new(),
        Expr::Slice(it) => {
            [&it.expr].into_iter().chain(&it.start).chain(&it.stop).chain(&it.step).collect()
        }
        Expr::UnaryOp(it) => vec![&it.expr],
        Expr::BinOp(it) => vec![&it.left, &it.right],
        Expr::Compare(it) => {
            [&it.expr].into_iter().chain(it.ops.iter().map(|op| &op.expr)).collect()
        }
        Expr::IfExpr(it) => {
            [&it.test_expr, &it.true_expr].into_iter().chain(&it.false_expr).collect()
        }
        Expr::Filter(it) => call(it.expr.as_ref(), &it.args),
        Expr::Test(it) => call(Some(&it.expr), &it.args),
        Expr::Call(it) => call(Some(&it.expr), &it.args),
        Expr::GetAttr(it) => vec![&it.expr],
        Expr::GetItem(it) => vec![&it.expr, &it.subscript_expr],
        Expr::List(it) => it.items.iter().collect(),
        Expr::Tuple(it) => it.items.iter().collect(),
        Expr::Map(it) => it.keys.iter().chain(&it.values).collect(),
    }
}

fn all_in<'a, 'b>(tree: &'b Expr<'a>) -> impl Iterator<Item = &'b Expr<'a>> {
    let mut waiting = vec![tree];
    std::iter::from_fn(move || waiting.pop().inspect(|tree| waiting.extend(operands(tree))))
}

/// Where the names that it reads stand, in order.
pub(super) fn names(tree: &Expr) -> Vec<Range<usize>> {
    let names = all_in(tree).filter(|it| matches!(it, Expr::Var(_)));
    let mut ranges: Vec<_> = names.map(|name| range(name.span())).collect();
    ranges.sort_by_key(|range| range.start);
    ranges
}

pub(super) fn is_lookup(tree: &Expr) -> bool {
    match tree {
        Expr::GetAttr(it) => is_lookup(&it.expr),
        other => matches!(other, Expr::Var(_)),
    }
}

/// The source with each calculation put through a filter. That rounds the result, so that 0.1 + 0.2
/// equals 0.3. It also stops `*` from repeating lists, which can nest into more than fuel counts.
pub(super) fn guarded(source: &str, tree: &Expr) -> String {
    let mut insertions = Vec::<(usize, String, &str)>::new();
    for part in all_in(tree) {
        let Expr::BinOp(operation) = part else { continue };
        let filter = match operation.op {
            BinOpKind::Mul => PRODUCT,
            BinOpKind::Add | BinOpKind::Sub | BinOpKind::Div | BinOpKind::FloorDiv => ROUNDED,
            BinOpKind::Rem | BinOpKind::Pow => ROUNDED,
            _ => continue,
        };
        let Range { start, end } = range(part.span());
        // In `a + b + c` only the whole is rounded, so that a long sum does not nest too deeply to parse.
        if insertions.iter().any(|&(at, _, outer)| at == start && outer == filter) {
            continue;
        }
        insertions.extend([(start, "((".to_owned(), filter), (end, format!(")|{filter})"), "")]);
    }
    // Where two calculations end together the inner one, which was found later, closes first.
    insertions.reverse();
    insertions.sort_by_key(|insertion| insertion.0);
    let (mut text, mut done) = (String::new(), 0);
    for (at, inserted, _) in &insertions {
        text.extend([&source[done..*at], inserted]);
        done = *at;
    }
    text + &source[done..]
}
