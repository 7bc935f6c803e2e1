//! A widget that draws its content at an offset, so a shake needs no `view` and no layout.

use std::cell::Cell;
use std::rc::Rc;

use iced_core::layout::{Layout, Limits, Node};
use iced_core::widget::{Tree, Widget};
use iced_core::{
    Clipboard, Event, Length, Rectangle, Renderer as _, Shell, Size, Theme, Vector, mouse, renderer,
};
use iced_tiny_skia::Renderer;

pub type Element = iced_core::Element<'static, (), Theme, Renderer>;

pub struct Shift {
    pub content: Element,
    pub offset: Rc<Cell<Vector>>,
    /// While displaced, draw in a moving layer: iced then reports two damage rectangles
    /// instead of two for each primitive.
    pub own_layer: bool,
    /// Show only this part of the window, as a scrollable does.
    pub clip: Option<Rectangle>,
}

impl Widget<(), Theme, Renderer> for Shift {
    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, _: &Limits) -> Node {
        // Unbounded, so that off-screen panels keep their size.
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, &Limits::NONE)
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, ()>,
        viewport: &Rectangle,
    ) {
        let (content, tree) = (self.content.as_widget_mut(), &mut tree.children[0]);
        content.update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let (offset, viewport) = (self.offset.get(), self.clip.as_ref().unwrap_or(viewport));
        let draw = |renderer: &mut Renderer| {
            renderer.with_translation(offset, |renderer| {
                let (content, tree) = (self.content.as_widget(), &tree.children[0]);
                content.draw(tree, renderer, theme, style, layout, cursor, &(*viewport - offset));
            });
        };
        if let Some(clip) = self.clip {
            renderer.with_layer(clip, draw);
        } else if self.own_layer && offset != Vector::ZERO {
            let whole_pixels = Vector::new(offset.x.round(), offset.y.round());
            renderer.with_layer(layout.bounds().expand(2.0) + whole_pixels, draw);
        } else {
            draw(renderer);
        }
    }
}
