//! Skins: the looks that a theme, a class or a node gives to the parts of widgets.
//!
//! A part's [`Appearance`] starts as its usual look. The looks of the theme's skin are laid over that,
//! then those of the node's classes, and last the node's own. All of this happens in
//! [`Theme::appearance`], so that is the one place that sees every padding and radius.
//!
//! A node with classes or a skin is handed a copy of the theme that has those on top. So whatever
//! is given a theme, such as [`Widget::outline`](crate::Widget::outline), follows them too.

mod appearance;
mod cache;
mod fill;
mod image;
mod look;
mod part;
mod state;
mod stepped;

use std::sync::Arc;

pub use appearance::Appearance;
pub(crate) use cache::{AppearanceCache, Grain};
pub use fill::Fill;
pub use image::SlicedImage;
pub use look::{Look, PartPainter, TextOutline, TextShadow};
pub use part::Part;
pub use state::PartState;

use super::Theme;

/// Looks for parts of widgets, each for some state. Clones share their looks.
///
/// Where two looks set the same thing, the one that asks for more flags wins, and then the later one.
///
/// ```
/// # use temblor_core::{ColorRole, Look, Part, PartState, Skin, Theme};
/// let skin = Skin::new()
///     .with(Part::SCROLL_THUMB, Look::new().radius(0.0))
///     .when(Part::SCROLL_THUMB, PartState::HOVERED, Look::new().fill(ColorRole::Accent));
/// let theme = Theme::light().with_skin(skin);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Skin {
    /// In the order of [`Rule::rank`]. It is `None` while there are none, which allocates nothing.
    rules: Option<Arc<Vec<Rule>>>,
}

#[derive(Clone, Debug, PartialEq)]
struct Rule {
    /// The key of the part.
    part: u64,
    class: Option<Arc<str>>,
    state: PartState,
    look: Look,
}

impl Rule {
    /// The rules of one part lie together, and the stronger come later.
    fn rank(&self) -> (u64, bool, u32) {
        (self.part, self.class.is_some(), self.state.bits().count_ones())
    }
}

/// The classes and the skin that one node has been given.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NodeSkin {
    /// Their names, with spaces between.
    pub classes: Arc<str>,
    pub skin: Skin,
}

impl Skin {
    /// A skin that changes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives a part a look in every state.
    pub fn with(self, part: Part, look: Look) -> Self {
        self.when(part, PartState::ANY, look)
    }

    /// Gives a part a look while all the flags of `state` hold.
    pub fn when(self, part: Part, state: PartState, look: Look) -> Self {
        self.when_named(part.name(), state, look)
    }

    /// As [`when`](Self::when), for a part that is known only by its name, as in a file.
    pub fn when_named(self, part: &str, state: PartState, look: Look) -> Self {
        self.extended([Rule { part: part::key_of(part), class: None, state, look }])
    }

    /// Adds the looks of `skin`, only for nodes of this [class](crate::IntoNode::class). They win over
    /// looks that name no class.
    pub fn class(self, name: &str, skin: Self) -> Self {
        let class = Some(Arc::from(name));
        self.extended(skin.rules().iter().map(|rule| Rule { class: class.clone(), ..rule.clone() }))
    }

    /// Adds the looks of `other` after its own.
    pub fn and(self, other: &Self) -> Self {
        self.extended(other.rules().iter().cloned())
    }

    /// Whether it has no looks.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rules.is_none()
    }

    /// Whether everything has the same size under both.
    pub(super) fn measures_as(&self, other: &Self) -> bool {
        let metrics =
            |rule: &Rule| Some((rule.look.metrics()?, rule.part, rule.class.clone(), rule.state));
        self.rules().iter().filter_map(metrics).eq(other.rules().iter().filter_map(metrics))
    }

    fn extended(mut self, added: impl IntoIterator<Item = Rule>) -> Self {
        for rule in added {
            let rules = Arc::make_mut(self.rules.get_or_insert_default());
            rules.insert(rules.partition_point(|other| other.rank() <= rule.rank()), rule);
        }
        self
    }

    fn rules(&self) -> &[Rule] {
        self.rules.as_deref().map_or(&[], Vec::as_slice)
    }

    fn rules_of(&self, part: Part) -> impl Iterator<Item = &Rule> {
        let first = self.rules().partition_point(|rule| rule.part < part.key());
        self.rules()[first..].iter().take_while(move |rule| rule.part == part.key())
    }
}

impl Theme {
    /// With the looks of `skin` after those that it has.
    #[must_use]
    pub fn with_skin(self, skin: Skin) -> Self {
        Self { skin: self.skin.and(&skin), ..self }
    }

    /// How a part looks in a state, for a method that is given only the theme. With a view, use
    /// [`View::appearance`](crate::View::appearance), which is quicker and knows the display's scale.
    #[inline]
    pub fn appearance(&self, part: Part, state: PartState) -> Appearance {
        let mut appearance = Appearance::plain(self, state);
        appearance.apply(&part.usual_look(self, state), self);
        if self.has_skins() {
            let rules = self.rules_of(part).filter(|rule| state.contains(rule.state));
            rules.for_each(|rule| appearance.apply(&rule.look, self));
        }
        if self.swaps_sides {
            appearance.swap_sides();
        }
        appearance
    }

    /// Whether a skin has anything to say about the part. If not, its look is the usual one.
    #[inline]
    pub fn skins(&self, part: Part) -> bool {
        self.has_skins() && self.rules_of(part).next().is_some()
    }

    /// Whether the part looks different when it is hovered or pressed, because of a skin.
    pub(crate) fn skins_pointing(&self, part: Part) -> bool {
        self.has_skins()
            && self
                .rules_of(part)
                .any(|it| it.state.intersects(PartState::HOVERED | PartState::PRESSED))
    }

    /// A copy for a node that has these skins, the outermost first.
    pub(crate) fn for_node(&self, node_skins: Vec<NodeSkin>) -> Self {
        Self { node_skins, ..self.clone() }
    }

    #[inline]
    fn has_skins(&self) -> bool {
        !self.skin.is_empty() || !self.node_skins.is_empty()
    }

    /// The rules for a part in any state, the weakest first.
    fn rules_of(&self, part: Part) -> impl Iterator<Item = &Rule> {
        let classes = || self.node_skins.iter().flat_map(|node| node.classes.split_whitespace());
        let skins = std::iter::once(&self.skin).chain(self.node_skins.iter().map(|it| &it.skin));
        let rules = skins.flat_map(move |skin| skin.rules_of(part));
        rules.filter(move |rule| {
            rule.class.as_deref().is_none_or(|it| classes().any(|own| own == it))
        })
    }
}
