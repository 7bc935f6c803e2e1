//! The renderer, through `Scene` and `Renderer`.

mod damage;
mod extremes;
mod fonts;
mod layers;
mod nine_slice;
mod partial_repaint;
mod pictures;
mod random_drawing;
mod random_tree;
mod stage;
mod text;
