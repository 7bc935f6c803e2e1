//! [`NewNode`], and the builders that every widget has.

use std::any::Any;
use std::hash::Hash;
use std::panic::Location;

use temblor_paint::Insets;
use temblor_raster::NodeId;

use super::children::{Setup, Step};
use super::{AnyNode, Children, Emits, Readable, Signal, TwoWay, Ui, Widget};
use crate::event::{Gesture, Pointer};
use crate::focus::Direction;
use crate::handle::Handle;
use crate::input::{KeyPress, Pad, Shortcut};
use crate::locale::{LayoutDirection, Locale};
use crate::ownership::Owned;
use crate::queue::Job;
use crate::signals::Stage;
use crate::style::{Align, Flow, Justify, Length, Overflow, Overlay, Pins, Position, Style};
use crate::theme::Skin;
use crate::tree::Flags;

/// A widget with its layout, children, handlers and bindings, ready for [`Ui::add`].
#[must_use]
pub struct NewNode<W> {
    /// The widget.
    pub widget: W,
    /// How it is laid out.
    pub style: Style,
    setup: Setup,
}

impl<W: Widget> NewNode<W> {
    /// Applies one of the widget's own builders. What that changes in the widget's
    /// [initial style](Widget::initial_style) takes effect, unless a layout builder has set it.
    pub fn map_widget(mut self, build: impl FnOnce(W) -> W) -> Self {
        let before = self.widget.initial_style();
        let widget = build(self.widget);
        self.style.rebase(&before, widget.initial_style());
        Self { widget, ..self }
    }

    fn flagged(mut self, flag: Flags) -> Self {
        self.setup.flags |= flag;
        self
    }
}

impl Ui {
    /// A tree whose main window holds what `build` makes. A whole program can then be a component.
    #[track_caller]
    pub fn build<N: IntoNode>(build: impl FnOnce(&mut Self) -> N) -> Self {
        let mut ui = Self::new();
        let content = build(&mut ui);
        ui.add(ui.root(), content);
        ui
    }
}

/// The builders that every widget has: for its layout, children, handlers and bindings.
///
/// Lengths are logical pixels. [`Ui::restyle`] changes them later.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a widget",
    note = "implement `Widget` for it"
)]
pub trait IntoNode: Sized {
    /// The widget's type.
    type Widget: Widget;

    /// The widget with its layout so far.
    fn into_node(self) -> NewNode<Self::Widget>;

    /// Changes any part of the layout style.
    fn styled(self, change: impl FnOnce(&mut Style)) -> NewNode<Self::Widget> {
        let mut node = self.into_node();
        change(&mut node.style);
        node
    }

    /// How its children are arranged.
    fn flow(self, flow: Flow) -> NewNode<Self::Widget> {
        self.styled(|style| style.flow = flow)
    }

    /// Space inside its edge: one number, `(horizontal, vertical)` or `(left, top, right, bottom)`.
    fn padding(self, padding: impl Into<Insets>) -> NewNode<Self::Widget> {
        self.styled(|style| style.padding = padding.into())
    }

    /// Space outside its edge, given as for [`padding`](Self::padding).
    fn margin(self, margin: impl Into<Insets>) -> NewNode<Self::Widget> {
        self.styled(|style| style.margin = margin.into())
    }

    /// Space between its children.
    fn gap(self, gap: f64) -> NewNode<Self::Widget> {
        self.styled(|style| style.gap = gap)
    }

    /// Where its children sit across the flow.
    fn align(self, align: Align) -> NewNode<Self::Widget> {
        self.styled(|style| style.align = align)
    }

    /// Where its children sit along the flow.
    fn justify(self, justify: Justify) -> NewNode<Self::Widget> {
        self.styled(|style| style.justify = justify)
    }

    /// Centres its children both ways.
    fn centered(self) -> NewNode<Self::Widget> {
        self.align(Align::Center).justify(Justify::Center)
    }

    /// Starts a new line of children when one is full.
    fn wrap_children(self) -> NewNode<Self::Widget> {
        self.styled(|style| style.wrap = true)
    }

    /// Where it sits across its parent's flow, whatever the parent says.
    fn align_self(self, align: Align) -> NewNode<Self::Widget> {
        self.styled(|style| style.align_self = Some(align))
    }

    /// Its share of the room along its parent's flow.
    fn grow(self, share: f64) -> NewNode<Self::Widget> {
        self.styled(|style| style.grow = share)
    }

    /// Its width.
    fn width(self, width: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.width = width.into())
    }

    /// Its height.
    fn height(self, height: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.height = height.into())
    }

    /// Its width and height.
    fn size(self, width: impl Into<Length>, height: impl Into<Length>) -> NewNode<Self::Widget> {
        self.width(width).height(height)
    }

    /// The narrowest that it gets.
    fn min_width(self, width: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.min_width = width.into())
    }

    /// The shortest that it gets.
    fn min_height(self, height: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.min_height = height.into())
    }

    /// The widest that it gets.
    fn max_width(self, width: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.max_width = width.into())
    }

    /// The tallest that it gets.
    fn max_height(self, height: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.max_height = height.into())
    }

    /// How many columns and rows of its parent's grid it covers.
    fn span(self, columns: u16, rows: u16) -> NewNode<Self::Widget> {
        self.styled(|style| (style.column_span, style.row_span) = (columns, rows))
    }

    /// Takes it out of the flow, and puts it this far from its parent's top left corner.
    fn at(self, x: f64, y: f64) -> NewNode<Self::Widget> {
        self.pinned(Pins::at(x, y))
    }

    /// Takes it out of the flow, and pins it to edges of its parent.
    fn pinned(self, pins: Pins) -> NewNode<Self::Widget> {
        self.styled(|style| style.position = Position::Pinned(pins))
    }

    /// Floats it above the whole window.
    fn overlay(self, overlay: Overlay) -> NewNode<Self::Widget> {
        self.styled(|style| style.position = Position::Overlay(overlay))
    }

    /// Hides what its children paint outside its outline.
    fn clipped(self) -> NewNode<Self::Widget> {
        self.styled(|style| style.overflow = Overflow::Clip)
    }

    /// Starts it hidden.
    fn hidden(self) -> NewNode<Self::Widget> {
        self.into_node().flagged(Flags::HIDDEN)
    }

    /// Starts it disabled.
    fn disabled(self) -> NewNode<Self::Widget> {
        self.into_node().flagged(Flags::DISABLED)
    }

    /// Lets the pointer through it and all that is in it, to whatever is behind.
    fn pointer_through(self) -> NewNode<Self::Widget> {
        self.into_node().flagged(Flags::POINTER_THROUGH)
    }

    /// The name that screen readers and tests know it by, in place of the widget's own.
    fn named(self, name: impl Into<String>) -> NewNode<Self::Widget> {
        let mut node = self.into_node();
        node.setup.name = Some(name.into().into());
        node
    }

    /// Gives it, and all that is in it, a locale of its own.
    fn locale(self, locale: Locale) -> NewNode<Self::Widget> {
        self.when_added(move |ui, it| ui.set_subtree_locale(it, locale))
    }

    /// Keeps it, and all that is in it, from being mirrored in a right-to-left locale.
    fn left_to_right(self) -> NewNode<Self::Widget> {
        self.when_added(|ui, it| ui.set_layout_direction(it, LayoutDirection::LeftToRight))
    }

    /// Adds a class, which the theme's [skin](Skin::class) may have looks for.
    fn class(self, name: &str) -> NewNode<Self::Widget> {
        let name = name.to_owned();
        self.when_added(move |ui, it| {
            let classes = format!("{} {name}", ui.class(it));
            ui.set_class(it, classes.trim());
        })
    }

    /// Adds looks for its parts, which win over the theme's and its classes'.
    fn skinned(self, skin: Skin) -> NewNode<Self::Widget> {
        self.when_added(move |ui, it| {
            ui.change_node_skin(it.id(), |own| own.skin = std::mem::take(&mut own.skin).and(&skin))
        })
    }

    /// Gives it a handle that [`Ui::reserve`] has made.
    fn known_as(self, handle: Handle<Self::Widget>) -> NewNode<Self::Widget> {
        let mut node = self.into_node();
        node.setup.id = Some(handle.id());
        node
    }

    /// Forgets the widget's type, so that it can stand with nodes of other types.
    fn erased(self) -> AnyNode {
        let NewNode { widget, style, setup } = self.into_node();
        AnyNode {
            widget: Box::new(widget),
            type_name: std::any::type_name::<Self::Widget>,
            style,
            setup,
        }
    }

    /// Adds children, after any that it has. Decorators, such as a shaker, are children too.
    fn with_children(self, children: impl Children) -> NewNode<Self::Widget> {
        let mut node = self.into_node();
        children.for_each_node(&mut |child| node.setup.steps.push(Step::Child(Box::new(child))));
        node
    }

    /// Adds a child for each record of a list, and keeps the children in step with it.
    ///
    /// `key` tells the records apart. `build` makes a row once for each key, and gets a signal that
    /// reads and writes that record. When the list changes, rows are moved and not built again, so
    /// the focus, a caret and a running shake stay with their record.
    ///
    /// The rows of a [`Derived`](crate::Derived) list can only be read.
    #[track_caller]
    fn each<T: Any + Clone + PartialEq, K: Any + Eq + Hash, N: Into<AnyNode>>(
        self,
        list: impl Readable<Value = Vec<T>>,
        key: impl Fn(&T) -> K + 'static,
        mut build: impl FnMut(&mut Ui, Signal<T>) -> N + 'static,
    ) -> NewNode<Self::Widget> {
        let line = Location::caller();
        self.when_added(move |ui, it| {
            ui.each_from(line, it.id(), list, key, move |ui, row| build(ui, row).into())
        })
    }

    /// Adds a child that exists only while `condition` holds. It is built anew each time.
    #[track_caller]
    fn child_if<N: Into<AnyNode>>(
        self,
        mut condition: impl FnMut(&Ui) -> bool + 'static,
        mut build: impl FnMut(&mut Ui) -> N + 'static,
    ) -> NewNode<Self::Widget> {
        self.child_if_some(move |ui| condition(ui).then_some(()), move |ui, ()| build(ui))
    }

    /// Adds a child that is built anew whenever `choose` gives another value, as for the pages of an app.
    #[track_caller]
    fn child_for<V: PartialEq + 'static, N: Into<AnyNode>>(
        self,
        mut choose: impl FnMut(&Ui) -> V + 'static,
        build: impl FnMut(&mut Ui, &V) -> N + 'static,
    ) -> NewNode<Self::Widget> {
        self.child_if_some(move |ui| Some(choose(ui)), build)
    }

    /// As [`child_for`](Self::child_for), with no child while `choose` gives `None`. This suits the
    /// details of whichever record is selected.
    #[track_caller]
    fn child_if_some<V: PartialEq + 'static, N: Into<AnyNode>>(
        self,
        choose: impl FnMut(&Ui) -> Option<V> + 'static,
        mut build: impl FnMut(&mut Ui, &V) -> N + 'static,
    ) -> NewNode<Self::Widget> {
        let line = Location::caller();
        self.when_added(move |ui, it| {
            ui.branch_from(line, it.id(), choose, move |ui, value| build(ui, value).into())
        })
    }

    /// Keeps a property in step with the signals that `compute` reads. `set` is the property's setter.
    ///
    /// It runs after the handlers and before layout, once, and only if something that it read has
    /// changed. The setter runs only for a value that differs from the last.
    #[track_caller]
    fn follow<V: Clone + PartialEq + 'static>(
        self,
        compute: impl FnMut(&Ui) -> V + 'static,
        mut set: impl FnMut(&mut Self::Widget, V) + 'static,
    ) -> NewNode<Self::Widget> {
        let line = Location::caller();
        self.when_added(move |ui, it| {
            ui.follow_from(line, it.id(), compute, move |ui, value| set(&mut ui[it], value))
        })
    }

    /// As [`follow`](Self::follow), for what any node has. `set` is a method such as [`Ui::set_opacity`].
    #[track_caller]
    fn follow_node<V: Clone + PartialEq + 'static>(
        self,
        compute: impl FnMut(&Ui) -> V + 'static,
        mut set: impl FnMut(&mut Ui, NodeId, V) + 'static,
    ) -> NewNode<Self::Widget> {
        let line = Location::caller();
        self.when_added(move |ui, it| {
            ui.follow_from(line, it.id(), compute, move |ui, value| set(ui, it.id(), value))
        })
    }

    /// As [`follow`](Self::follow), for the layout style.
    #[track_caller]
    fn follow_style<V: Clone + PartialEq + 'static>(
        self,
        compute: impl FnMut(&Ui) -> V + 'static,
        mut set: impl FnMut(&mut Style, V) + 'static,
    ) -> NewNode<Self::Widget> {
        self.follow_node(compute, move |ui, id, value| ui.restyle(id, |style| set(style, value)))
    }

    /// Shows it only while `condition` holds. It keeps its state while it is hidden.
    ///
    /// The answer is applied each time that something the condition reads is written, even if it is
    /// the same answer. So a dialog that has hidden itself on Escape can be shown again.
    #[track_caller]
    fn visible_if(self, mut condition: impl FnMut(&Ui) -> bool + 'static) -> NewNode<Self::Widget> {
        let line = Location::caller();
        self.when_added(move |ui, it| {
            ui.add_binding(it.id(), Stage::Property, line, move |ui, key| {
                let is_visible = ui.observe(key, &mut condition);
                ui.set_visible(it, is_visible);
            })
        })
    }

    /// Disables it while `condition` holds.
    #[track_caller]
    fn disabled_if(self, condition: impl FnMut(&Ui) -> bool + 'static) -> NewNode<Self::Widget> {
        self.follow_node(condition, Ui::set_disabled)
    }

    /// Ties the widget's value to a signal: each follows the other, starting from the signal.
    ///
    /// The signal has the user's change before any handler runs. A setter on the widget changes the
    /// signal too, and the tie lasts as long as the node.
    #[track_caller]
    fn two_way<T: Any + Clone + PartialEq>(self, signal: Signal<T>) -> NewNode<Self::Widget>
    where
        Self::Widget: TwoWay<T>,
    {
        let line = Location::caller();
        self.when_added(move |ui, it| ui.two_way_from(line, it, signal))
    }

    /// As [`Ui::watch`], for as long as the node lasts.
    #[track_caller]
    fn watch<V: PartialEq + 'static>(
        self,
        compute: impl FnMut(&Ui) -> V + 'static,
        action: impl FnMut(&mut Ui, &V) + 'static,
    ) -> NewNode<Self::Widget> {
        let line = Location::caller();
        self.when_added(move |ui, it| {
            let key = ui.watch_from(line, compute, action);
            ui.ownership.give(it.id(), [Owned::Effect(key)]);
        })
    }

    /// Runs `handler` each time the widget emits an `E`. This is [`Ui::on`].
    fn when<E: Any>(self, handler: impl FnMut(&mut Ui, &E) + 'static) -> NewNode<Self::Widget>
    where
        Self::Widget: Emits<E>,
    {
        self.when_added(|ui, it| _ = ui.on(it, handler))
    }

    /// As [`when`](Self::when), with the widget's own handle, so that none has to be reserved:
    /// `field.when_with_handle(|ui, field, _: &Submitted| ui[field].select_all())`.
    fn when_with_handle<E: Any>(
        self,
        mut handler: impl FnMut(&mut Ui, Handle<Self::Widget>, &E) + 'static,
    ) -> NewNode<Self::Widget>
    where
        Self::Widget: Emits<E>,
    {
        self.when_added(|ui, it| _ = ui.on(it, move |ui, event| handler(ui, it, event)))
    }

    /// As [`when`](Self::when), with the app's state. This is [`Ui::on_with_state`].
    #[track_caller]
    fn when_with_state<E: Any, S: Any>(
        self,
        mut handler: impl FnMut(&mut Ui, &mut S, &E) + 'static,
    ) -> NewNode<Self::Widget>
    where
        Self::Widget: Emits<E>,
    {
        let line = Location::caller();
        self.when_added(move |ui, _| ui.state.expect_at::<S>(line))
            .when(move |ui, event| ui.with_state(|ui, state| handler(ui, state, event)))
    }

    /// Runs `handler` each time it, or anything inside it, emits an `E`. This is [`Ui::on_within`].
    fn when_within<E: Any>(
        self,
        handler: impl FnMut(&mut Ui, &E) + 'static,
    ) -> NewNode<Self::Widget> {
        self.when_added(|ui, it| _ = ui.on_within(it, handler))
    }

    /// Runs `action` on the widget each time that the parent it is added to, or anything inside that
    /// parent, emits an `E`. A decorator needs no handle then:
    /// `UIShaker::deny().triggered_by::<Rejected>(UIShaker::shake)`.
    fn triggered_by<E: Any>(
        self,
        mut action: impl FnMut(&mut Self::Widget) + 'static,
    ) -> NewNode<Self::Widget> {
        self.when_added(move |ui, it| {
            // A window has no parent, so it listens to itself.
            let parent = ui.parent(it).unwrap_or(it.id());
            let handler = ui.on_within(parent, move |ui, _: &E| action(&mut ui[it]));
            ui.ownership.give(it.id(), [Owned::Handler(handler)]);
        })
    }

    /// Emits what `translate` makes of each `E` that the widget emits. A component has events of its own in this way.
    fn emit_when<E: Any, F: Any>(
        self,
        mut translate: impl FnMut(&mut Ui, &E) -> F + 'static,
    ) -> NewNode<Self::Widget>
    where
        Self::Widget: Emits<E>,
    {
        self.when_with_handle(move |ui, it, event| {
            let own = translate(ui, event);
            ui.emit(it, own);
        })
    }

    /// Runs `handler` for each key that reaches it. This is [`Ui::on_key`].
    fn when_key(
        self,
        handler: impl FnMut(&mut Ui, &KeyPress) -> bool + 'static,
    ) -> NewNode<Self::Widget> {
        self.when_added(|ui, it| _ = ui.on_key(it, handler))
    }

    /// Runs `handler` for each input of a gamepad that reaches it. This is [`Ui::on_pad`].
    fn when_pad(
        self,
        handler: impl FnMut(&mut Ui, Pad) -> bool + 'static,
    ) -> NewNode<Self::Widget> {
        self.when_added(|ui, it| _ = ui.on_pad(it, handler))
    }

    /// Runs `handler` for each gesture that reaches it. This is [`Ui::on_gesture`].
    fn when_gesture(
        self,
        handler: impl FnMut(&mut Ui, Gesture, Pointer) -> bool + 'static,
    ) -> NewNode<Self::Widget> {
        self.when_added(|ui, it| _ = ui.on_gesture(it, handler))
    }

    /// Has the arrows go round inside it. This is [`Ui::set_focus_wrap`].
    fn wrap_focus(self) -> NewNode<Self::Widget> {
        self.when_added(|ui, it| ui.set_focus_wrap(it, true))
    }

    /// Has the focus come back to where it last was inside it. This is [`Ui::set_focus_memory`].
    fn remember_focus(self) -> NewNode<Self::Widget> {
        self.when_added(|ui, it| ui.set_focus_memory(it, true))
    }

    /// Says where the focus goes from it in one direction. This is [`Ui::set_focus_neighbour`].
    fn focus_neighbour(
        self,
        direction: Direction,
        next: impl Into<NodeId>,
    ) -> NewNode<Self::Widget> {
        let next = next.into();
        self.when_added(move |ui, it| ui.set_focus_neighbour(it, direction, Some(next)))
    }

    /// Runs `handler` when the focus comes into it or leaves. This is [`Ui::on_focus`].
    fn when_focus(self, handler: impl FnMut(&mut Ui, bool) + 'static) -> NewNode<Self::Widget> {
        self.when_added(|ui, it| _ = ui.on_focus(it, handler))
    }

    /// Runs `handler` when it is an overlay that is asked to close. This is [`Ui::on_dismiss`].
    fn when_dismissed(self, handler: impl FnMut(&mut Ui) + 'static) -> NewNode<Self::Widget> {
        self.when_added(|ui, it| _ = ui.on_dismiss(it, handler))
    }

    /// Gives it a shortcut. This is [`Ui::bind`].
    fn shortcut(self, shortcut: impl Into<Shortcut>) -> NewNode<Self::Widget> {
        let shortcut = shortcut.into();
        self.when_added(move |ui, it| ui.bind(it, shortcut))
    }

    /// Gives it the focus when it is added.
    fn focused(self) -> NewNode<Self::Widget> {
        self.when_added(|ui, it| {
            ui.focus(it);
            // Its rows may not be built yet, or a dialog may cover it until that dialog's binding has run.
            if !ui.has_focus_within(it) {
                ui.queue.push_command(Job::Focus(it.id()));
            }
        })
    }

    /// Runs `setup` with its handle, once it and the children written so far have been added.
    fn when_added(
        self,
        setup: impl FnOnce(&mut Ui, Handle<Self::Widget>) + 'static,
    ) -> NewNode<Self::Widget> {
        let mut node = self.into_node();
        node.setup.steps.push(Step::Run(Box::new(move |ui, id| setup(ui, Handle::new(id)))));
        node
    }
}

impl<W: Widget> IntoNode for W {
    type Widget = W;

    fn into_node(self) -> NewNode<W> {
        let style = self.initial_style();
        NewNode { widget: self, style, setup: Setup::default() }
    }
}

impl<W: Widget> IntoNode for NewNode<W> {
    type Widget = W;

    fn into_node(self) -> Self {
        self
    }
}
