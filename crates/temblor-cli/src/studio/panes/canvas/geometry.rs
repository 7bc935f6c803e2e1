//! Turns a move of a node's edges into an edit of its `at`, `pins` and `size` properties.

use temblor::prelude::*;
use temblor_scene::{Properties, Value};

use crate::studio::model::{Edit, NodePath};

/// A drag makes no width or height smaller than this.
const MIN_SIDE: f64 = 4.0;

/// A node as it was when a drag began.
#[derive(Clone)]
pub(super) struct Geometry {
    pub path: NodePath,
    /// Whether it is the scene's root, whose size is the window's.
    pub is_window: bool,
    pub properties: Properties,
    /// Where layout had put it in its parent, in the coordinates that `at` has.
    pub bounds: Rect,
    /// How far its box is from the point that `at` gives.
    pub margin: Vec2,
    /// From those coordinates to the canvas's.
    pub to_canvas: Affine,
}

impl Geometry {
    pub(super) fn is_free(&self) -> bool {
        ["at", "pins"].iter().any(|&key| self.properties.contains_key(key))
    }

    /// What `at` would be to leave it where it is.
    fn origin(&self) -> Point {
        self.bounds.origin() - self.margin
    }

    /// Its box on the canvas, before any transform of its own.
    pub(super) fn on_canvas(&self) -> Rect {
        self.to_canvas.transform_rect_bbox(self.bounds)
    }

    /// A distance on the canvas as a distance in its parent.
    pub(super) fn in_parent(&self, by: Vec2) -> Vec2 {
        let by = (self.to_canvas.with_translation(Vec2::ZERO).inverse() * by.to_point()).to_vec2();
        if by.is_finite() { by } else { Vec2::ZERO }
    }

    /// Directions on the canvas as directions in its parent, which may be mirrored.
    pub(super) fn turned(&self, directions: Vec2) -> Vec2 {
        Vec2::new(directions.x * self.to_canvas.determinant().signum(), directions.y)
    }

    /// The edit that keeps it where it is on the canvas, once it is in a parent whose `at` has
    /// these coordinates.
    pub(super) fn kept_in_place(&self, parent_to_canvas: Affine) -> Edit {
        let at = (parent_to_canvas.inverse().transform_rect_bbox(self.on_canvas()).origin()
            - self.margin)
            .round();
        self.set("at", Some([at.x, at.y].into()))
    }

    /// The edit that takes the node out of the flow, or puts it back.
    pub(super) fn toggled(&self) -> Edit {
        match self.is_free() {
            true => Edit::All(vec![self.set("at", None), self.set("pins", None)]),
            false => self.moved(Vec2::ZERO),
        }
    }

    /// The edit that moves the node. A node that was in the flow leaves it.
    pub(super) fn moved(&self, by: Vec2) -> Edit {
        self.placed(by.round(), by.round())
    }

    /// The edit that resizes the node. On each axis, `handle` is -1 for the left or top edge, 1 for
    /// the right or bottom one, and 0 for neither.
    pub(super) fn resized(&self, handle: Vec2, by: Vec2) -> Edit {
        let former = self.bounds.size();
        let side = |side: f64, handle: f64, by: f64| {
            if handle == 0.0 { side } else { (side + handle * by).round().max(MIN_SIDE) }
        };
        let size =
            Size::new(side(former.width, handle.x, by.x), side(former.height, handle.y, by.y));
        if self.is_window {
            return Edit::set(None, "size", Some([size.width.round(), size.height.round()].into()));
        }
        let pins = self.properties.get("pins").and_then(Value::as_record);
        let length = |axis: usize, handle: f64, side: f64, edges: [&str; 2]| {
            let is_stretched =
                pins.is_some_and(|pins| edges.iter().all(|&edge| pins.contains_key(edge)));
            let given =
                self.properties.get("size").and_then(Value::as_list).map(|size| size[axis].clone());
            let kept = given.unwrap_or("auto".into());
            if handle == 0.0 || (is_stretched && kept == "auto".into()) {
                kept
            } else {
                side.into()
            }
        };
        let lengths = [
            length(0, handle.x, size.width, ["left", "right"]),
            length(1, handle.y, size.height, ["top", "bottom"]),
        ];
        let growth = (size - former).to_vec2().round();
        let near = Vec2::new(handle.x.min(0.0) * growth.x, handle.y.min(0.0) * growth.y);
        let place = self.is_free().then(|| self.placed(near, near + growth));
        Edit::All(place.into_iter().chain([self.set("size", Some(lengths.into()))]).collect())
    }

    /// The edit that moves its top left corner by `near`, and its bottom right one by `far`.
    fn placed(&self, near: Vec2, far: Vec2) -> Edit {
        let plus = |value: &Value, by: f64| {
            Value::from(((value.as_number().unwrap_or(0.0) + by) * 1e6).round() / 1e6)
        };
        if let Some(pins) = self.properties.get("pins").and_then(Value::as_record) {
            let mut pins = pins.clone();
            let axes = [
                ("left", "right", self.origin().x, near.x, far.x),
                ("top", "bottom", self.origin().y, near.y, far.y),
            ];
            for (start, end, place, near, far) in axes {
                if near != 0.0 && !pins.contains_key(end) {
                    pins.entry(start.to_owned()).or_insert(place.round().into());
                }
                for (edge, by) in [(start, near), (end, -far)] {
                    pins.entry(edge.to_owned()).and_modify(|pin| *pin = plus(pin, by));
                }
            }
            return self.set("pins", Some(Value::Record(pins)));
        }
        let standing = [self.origin().x, self.origin().y].map(|place| Value::from(place.round()));
        let at = self.properties.get("at").and_then(Value::as_list).unwrap_or(&standing);
        self.set("at", Some([plus(&at[0], near.x), plus(&at[1], near.y)].into()))
    }

    pub(super) fn set(&self, key: &str, value: Option<Value>) -> Edit {
        Edit::set(Some(self.path.clone()), key, value)
    }
}
