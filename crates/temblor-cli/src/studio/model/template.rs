//! Templates as text: writing them, and finding their expressions. The checker says whether they are right.

use std::ops::Range;

use temblor_scene::{Action, Condition, Document, Each, Node, Value};

use super::Refusal;

/// A part of a template.
#[derive(Clone, Copy, PartialEq)]
enum Piece<'a> {
    Text(&'a str),
    Expression(&'a str),
    /// An expression whose closing braces are missing.
    Unclosed(&'a str),
}

fn pieces(mut template: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while let Some((text, rest)) = template.split_once("{{") {
        pieces.push(Piece::Text(text));
        let Some(end) = expression_length(rest) else {
            pieces.push(Piece::Unclosed(rest));
            return pieces;
        };
        pieces.push(Piece::Expression(rest[..end].trim()));
        template = &rest[end + 2..];
    }
    pieces.push(Piece::Text(template));
    pieces.retain(|&piece| piece != Piece::Text(""));
    pieces
}

/// Where the closing braces are. Those of a record or in a quoted text do not count.
fn expression_length(rest: &str) -> Option<usize> {
    let mut depth = 0;
    tokens(rest).find_map(|token| {
        match &rest[token.clone()] {
            "{" => depth += 1,
            "}" if depth > 0 => depth -= 1,
            "}" if rest[token.end..].starts_with('}') => return Some(token.start),
            _ => {}
        }
        None
    })
}

/// Splits an expression into quoted texts, words with the dots between them, and single signs.
fn tokens(expression: &str) -> impl Iterator<Item = Range<usize>> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '.';
    let mut letters = expression.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = letters.find(|(_, c)| !c.is_whitespace())?;
        if first == '\'' || first == '"' {
            while let Some((_, c)) = letters.next().filter(|&(_, c)| c != first) {
                letters.next_if(|_| c == '\\');
            }
        } else if is_in_word(first) {
            while letters.next_if(|&(_, c)| is_in_word(c)).is_some() {}
        }
        Some(start..letters.peek().map_or(expression.len(), |next| next.0))
    })
}

/// The template with each token of its expressions replaced. `replace` gets an expression's tokens, and
/// the index of one.
pub(super) fn map_tokens(mut template: &str, replace: &dyn Fn(&[&str], usize) -> String) -> String {
    let mut result = String::new();
    while let Some((text, rest)) = template.split_once("{{")
        && let Some(end) = expression_length(rest)
    {
        let ranges: Vec<_> = tokens(&rest[..end]).collect();
        let words: Vec<_> = ranges.iter().map(|range| &rest[range.clone()]).collect();
        let mut expression = rest[..end].to_owned();
        for (index, range) in ranges.iter().enumerate().rev() {
            expression.replace_range(range.clone(), &replace(&words, index));
        }
        result += &format!("{text}{{{{{expression}}}}}");
        template = &rest[end + 2..];
    }
    result + template
}

/// The start of the expression that a half-typed template ends in, if it ends in one.
pub(crate) fn open_expression(template: &str) -> Option<&str> {
    if let Piece::Unclosed(start) = *pieces(template).last()? { Some(start) } else { None }
}

/// The expression, if the template is one expression and nothing else.
pub(crate) fn sole_expression(template: &str) -> Option<&str> {
    if let [Piece::Expression(expression)] = pieces(template)[..] { Some(expression) } else { None }
}

pub(crate) fn of_expression(expression: &str) -> String {
    format!("{{{{ {expression} }}}}")
}

/// The expression for a fixed value.
pub(crate) fn literal(value: &Value) -> String {
    match value {
        Value::Text(text) if !text.contains(|c: char| c.is_control() || "'\\".contains(c)) => {
            format!("'{text}'")
        }
        other => other.to_string(),
    }
}

/// The template that always gives this value.
pub(crate) fn constant(value: &Value) -> String {
    match value {
        Value::Text(text) => text.replace("{{", "{{ '{{' }}"),
        other => of_expression(&literal(other)),
    }
}

/// Changes each text in a value.
fn for_each_text(value: &mut Value, change: &mut dyn FnMut(&mut String)) {
    match value {
        Value::Text(text) => change(text),
        Value::List(items) => items.iter_mut().for_each(|it| for_each_text(it, change)),
        Value::Record(record) => record.values_mut().for_each(|it| for_each_text(it, change)),
        Value::Flag(_) | Value::Number(_) => {}
    }
}

/// A fixed value as `to` or `with` has to have it, where each text is a template.
pub(crate) fn escaped(mut value: Value) -> Value {
    for_each_text(&mut value, &mut |text| *text = constant(&text.as_str().into()));
    value
}

/// Whether a value of `to` or `with` has no expression in it.
pub(crate) fn is_plain(value: &Value) -> bool {
    escaped(value.clone()) == *value
}

/// One expression that gives what a value of `to` or `with` does. It can stand wherever a name can.
pub(crate) fn to_expression(value: &Value) -> String {
    let operand = |piece: Piece| match piece {
        Piece::Text(text) | Piece::Unclosed(text) => literal(&text.into()),
        Piece::Expression(it) if tokens(it).count() == 1 => it.to_owned(),
        Piece::Expression(it) => format!("({it})"),
    };
    match value {
        Value::Text(template) => match pieces(template)[..] {
            [] => literal(value),
            [only] => operand(only),
            ref all => {
                format!("({})", Vec::from_iter(all.iter().map(|&it| operand(it))).join(" ~ "))
            }
        },
        Value::List(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(to_expression)).join(", "))
        }
        Value::Record(record) => {
            let entry = |(key, it): (&String, _)| {
                format!("{}: {}", literal(&key.as_str().into()), to_expression(it))
            };
            format!("{{{}}}", Vec::from_iter(record.iter().map(entry)).join(", "))
        }
        Value::Number(number) if *number < 0.0 => format!("({value})"),
        Value::Number(_) | Value::Flag(_) => literal(value),
    }
}

/// The texts that a template translates: each quoted text that `|t` follows.
pub(crate) fn translated_texts(template: &str) -> Vec<String> {
    let unquote = |token: &str| match token.strip_prefix('\'').and_then(|it| it.strip_suffix('\''))
    {
        Some(text) => Some(text.replace("\\'", "'")),
        None => token.parse::<Value>().ok()?.as_text().map(String::from),
    };
    let mut texts = Vec::new();
    for piece in pieces(template) {
        let Piece::Expression(expression) = piece else { continue };
        let tokens: Vec<_> = tokens(expression).map(|token| &expression[token]).collect();
        let translated = tokens.windows(3).filter(|it| it[1..] == ["|", "t"]);
        texts.extend(translated.filter_map(|it| unquote(it[0])));
    }
    texts
}

/// How a text refers to variables.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reference {
    Template,
    /// It is the name of one, or a way into one.
    Path,
}

type Visitor<'a> = dyn FnMut(&mut String, Reference) + 'a;

/// Shows `visitor` each template and path in a node's own keys.
pub(crate) fn visit(node: &mut Node, visitor: &mut Visitor) {
    node.bind.values_mut().for_each(|it| visitor(it, Reference::Template));
    node.tie.iter_mut().for_each(|it| visitor(it, Reference::Path));
    node.each.iter_mut().for_each(|each| visit_each(each, visitor));
    if node.component().is_some()
        && let Some(arguments) = node.properties.get_mut("with")
    {
        for_each_text(arguments, &mut |it| visitor(it, Reference::Template));
    }
    for Action { arguments, condition, each, target, .. } in node.actions_mut() {
        each.iter_mut().for_each(|each| visit_each(each, visitor));
        if let Some(Condition::Template(template)) = condition {
            visitor(template, Reference::Template);
        }
        for (key, value) in arguments.iter_mut().filter(|_| target.is_none()) {
            match &**key {
                "variable" => for_each_text(value, &mut |it| visitor(it, Reference::Path)),
                "to" | "with" => for_each_text(value, &mut |it| visitor(it, Reference::Template)),
                _ => {}
            }
        }
    }
}

fn visit_each(each: &mut Each, visitor: &mut Visitor) {
    visitor(&mut each.list, Reference::Path);
    each.filter.iter_mut().for_each(|it| visitor(it, Reference::Template));
}

/// A repeated node whose `each` gives one of its names another spelling, which its templates follow.
pub(crate) fn with_item_renamed(mut node: Node, from: &str, to: &str) -> Result<Node, Refusal> {
    let Some(mut each) = node.each.take() else { return Ok(node) };
    if from != to && (node.free_names().contains(to) || each.names().any(|name| name == to)) {
        return Err(Refusal(format!("“{to}” means something else there")));
    }
    // The filter reads the item too, so it is renamed as a binding of a parent would be.
    let bind = each.filter.take().map(|filter| (String::new(), filter)).into_iter().collect();
    let mut scene =
        Document::new(Node { bind, ..Node::new("panel").child(node) }).variable(from, false);
    scene.rename_variable(None, from, to)?;
    each.filter = scene.root.bind.remove("");
    let names = [&mut each.item].into_iter().chain(&mut each.index);
    names.filter(|name| *name == from).for_each(|name| to.clone_into(name));
    Ok(Node { each: Some(each), ..scene.root.children.remove(0) })
}

/// A node that holds one action, for the functions that take nodes.
pub(crate) fn holding(action: Action) -> Node {
    Node::new("panel").on("start", action)
}
