//! Counts what a document grows to when its references are replaced by copies.
//!
//! The parser copies the target of a `use`, and may copy a mask, clip, filter, pattern or marker for
//! each shape that has it. Copies of copies grow exponentially. Each element's total is worked out
//! once here, so counting takes time in proportion to the file.

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use rustc_hash::FxHashMap;
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

use super::error;
use crate::BitmapError;

/// The parser recurses, and has to fit a small stack.
pub(super) const MAX_DEPTH: u32 = 128;
/// The most elements, with each character of text counted as one.
pub(super) const MAX_ELEMENTS: u32 = 1_000_000;
/// Any file may grow to this many elements, and a large one to `MAX_GROWTH` times its own.
const ALWAYS_ALLOWED: f64 = 100_000.0;
const MAX_GROWTH: f64 = 200.0;
/// The most bytes of attributes and style sheets, with every copy counted.
const MAX_BYTES: f64 = (128 << 20) as f64;
/// The parser tries every rule of the style sheets on every element.
const MAX_RULE_TRIALS: f64 = 250e6;

/// The size of a file and of the SVG pictures in it.
#[derive(Default)]
pub(super) struct Size {
    written_elements: f64,
    elements: f64,
    bytes: f64,
    rule_trials: f64,
}

impl Size {
    /// Counts a document in, and fails if the sum is over a limit.
    pub(super) fn add(&mut self, document: &Document<'_>) -> Result<(), BitmapError> {
        let styles = document.descendants().filter(|node| node.has_tag_name("style"));
        let css: String = styles.flat_map(|it| it.children()).filter_map(|it| it.text()).collect();
        let mut sheet = StyleSheet::parse(&css);
        let rules = sheet.rules.len() as f64;
        let written: f64 = document.descendants().map(own_elements).sum();
        self.check_rules(rules * written)?;
        sheet.rules.retain(|rule| rule.declarations.iter().any(|it| it.value.contains("url(")));
        let mut targets: FxHashMap<&str, Vec<_>> = FxHashMap::default();
        for node in document.descendants() {
            if let Some(id) = node.attribute("id") {
                targets.entry(id).or_default().push(node);
            }
        }
        let mut counter = Counter { sheet, targets, totals: FxHashMap::default() };
        let total = counter.total(document.root_element(), 0)?;
        // An embedded picture that is used many times is written only once.
        self.written_elements = self.written_elements.max(written);
        self.elements += total.elements;
        self.bytes += total.bytes + document.input_text().len() as f64;
        let limit = (self.written_elements * MAX_GROWTH).clamp(ALWAYS_ALLOWED, MAX_ELEMENTS.into());
        let over = |limit| error(format!("with its copies, it is over the limit of {limit}"));
        if self.elements > limit {
            return Err(over(format!("{limit} elements")));
        }
        if self.bytes > MAX_BYTES {
            return Err(over(format!("{} MiB", MAX_BYTES as u64 >> 20)));
        }
        self.check_rules(rules * (total.elements - written).max(0.0))
    }

    fn check_rules(&mut self, trials: f64) -> Result<(), BitmapError> {
        self.rule_trials += trials;
        if self.rule_trials > MAX_RULE_TRIALS {
            let limit = format!("{MAX_RULE_TRIALS} style rules times elements");
            return Err(error(format!("with its copies, it is over the limit of {limit}")));
        }
        Ok(())
    }
}

/// What one element holds, with its copies.
#[derive(Clone, Copy, Default)]
struct Total {
    elements: f64,
    bytes: f64,
    /// The shapes that could inherit a pattern or a marker from it.
    shapes: f64,
    /// The corners of those shapes.
    vertices: f64,
    depth: u32,
}

impl Total {
    fn add_copies(&mut self, other: Self, copies: f64) {
        // The cap is far over every limit, and keeps the numbers finite.
        self.elements = (self.elements + other.elements * copies).min(1e18);
        self.bytes = (self.bytes + other.bytes * copies).min(1e18);
        self.depth = self.depth.max(other.depth + 1);
    }

    fn add_content(&mut self, other: Self) {
        self.add_copies(other, 1.0);
        self.shapes = (self.shapes + other.shapes).min(1e18);
        self.vertices = (self.vertices + other.vertices).min(1e18);
    }
}

struct Counter<'a> {
    /// Only the rules that refer to something.
    sheet: StyleSheet<'a>,
    targets: FxHashMap<&'a str, Vec<Node<'a, 'a>>>,
    totals: FxHashMap<NodeId, Total>,
}

impl<'a> Counter<'a> {
    fn total(&mut self, node: Node<'a, 'a>, depth: u32) -> Result<Total, BitmapError> {
        let known = self.totals.get(&node.id()).copied();
        if depth + known.map_or(0, |total| total.depth) > MAX_DEPTH {
            return Err(error(format!("it is over the limit of {MAX_DEPTH} levels")));
        }
        if let Some(total) = known {
            return Ok(total);
        }
        // The parser breaks a circle of references, so one that leads back here counts for nothing.
        self.totals.insert(node.id(), Total::default());
        let mut total = own_total(node);
        for child in node.children() {
            let inner =
                if child.is_element() { self.total(child, depth + 1)? } else { own_total(child) };
            match child.tag_name().name() {
                "defs" | "clipPath" | "mask" | "pattern" | "marker" => total.add_copies(inner, 1.0),
                _ => total.add_content(inner),
            }
        }
        for (property, target) in self.references(node) {
            let inner = self.total(target, depth + 1)?;
            match property {
                "href" => total.add_content(inner),
                "fill" | "stroke" | "marker-start" | "marker-end" => {
                    total.add_copies(inner, total.shapes)
                }
                "marker" | "marker-mid" => total.add_copies(inner, total.vertices),
                _ => total.add_copies(inner, 1.0),
            }
        }
        self.totals.insert(node.id(), total);
        Ok(total)
    }

    /// Each property of the element that refers to another one, with `href` first.
    fn references(&self, node: Node<'a, 'a>) -> Vec<(&'a str, Node<'a, 'a>)> {
        let attributes = node.attributes().map(|it| (it.name(), it.value()));
        let is_link = node.has_tag_name("a");
        let href = attributes.clone().filter(|(name, _)| *name == "href" && !is_link);
        let href = href.filter_map(|(name, value)| Some((name, value.trim().strip_prefix('#')?)));
        let rules = self.sheet.rules.iter().filter(|rule| rule.selector.matches(&Element(node)));
        let inline = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
        let styles = rules.flat_map(|rule| rule.declarations.iter().copied()).chain(inline);
        let properties = attributes.filter(|(name, _)| !matches!(*name, "style" | "href" | "d"));
        let urls =
            properties.chain(styles.map(|it| (it.name, it.value))).flat_map(|(name, value)| {
                value.split("url(").skip(1).filter_map(move |url| {
                    let id = url.split_once('#')?.1.split([')', '"', '\'']).next()?;
                    Some((name, id.trim()))
                })
            });
        let found = href.chain(urls).filter_map(|(name, id)| {
            // Where an id is given twice, `href` finds the first element and `url` the last.
            let nodes = self.targets.get(id)?;
            Some((name, *if name == "href" { nodes.first() } else { nodes.last() }?))
        });
        // Many shapes share a gradient, which refers to nothing that is drawn.
        found.filter(|(_, target)| !target.tag_name().name().ends_with("Gradient")).collect()
    }
}

fn own_elements(node: Node<'_, '_>) -> f64 {
    let is_drawn =
        |parent: Node<'_, '_>| matches!(parent.tag_name().name(), "text" | "tspan" | "textPath");
    match node.text() {
        Some(text) if node.is_text() && node.parent().is_some_and(is_drawn) => {
            text.trim().chars().count() as f64
        }
        _ => u8::from(node.is_element()).into(),
    }
}

fn own_total(node: Node<'_, '_>) -> Total {
    let vertices = match node.tag_name().name() {
        "path" | "polyline" | "polygon" => {
            let data = node.attribute("d").or(node.attribute("points")).unwrap_or_default();
            // A vertex takes two numbers, or one after a command.
            let numbers = data.split(|it: char| !it.is_ascii_digit() && it != '.');
            let numbers = numbers.filter(|number| !number.is_empty()).count();
            (numbers / 2).max(data.bytes().filter(u8::is_ascii_alphabetic).count()).max(1)
        }
        "rect" | "circle" | "ellipse" | "line" | "text" => 4,
        _ => 0,
    };
    Total {
        elements: own_elements(node),
        bytes: node.attributes().map(|it| it.value().len()).sum::<usize>() as f64,
        shapes: vertices.min(1) as f64,
        vertices: vertices as f64,
        depth: 0,
    }
}

/// An element as CSS selectors see it.
struct Element<'a>(Node<'a, 'a>);

impl simplecss::Element for Element<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.has_tag_name(name)
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.0.prev_sibling_element().is_none()
    }
}
