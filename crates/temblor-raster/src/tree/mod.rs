//! The scene in device space, and what has changed in it.
//!
//! An update goes down only the branches that the scene has marked. On the way back up, each group
//! leaves its damage on a stack in its own coordinates. There it also spoils that part of the
//! group's layer, and the link above then carries it into the parent's coordinates.

mod children;
mod group;
mod list;

use std::mem;

use group::Stage;
pub(crate) use group::{CHUNK, Group, GroupId, Summary};
use rustc_hash::FxHashMap;
use slotmap::SlotMap;

use temblor_paint::DeviceRect;

use crate::item::{Context, Item, Link};
use crate::layer::Layers;
use crate::region::Region;
use crate::resolve::Workshop;
use crate::scene::Changes;
use crate::{NodeId, Scene};

pub(crate) type Groups = SlotMap<GroupId, Group>;

pub(crate) struct Tree {
    pub(crate) groups: Groups,
    /// The group of the scene's roots.
    pub(crate) top: GroupId,
    /// The groups that may have a layer for as long as they go on moving, in this frame.
    pub(crate) moving: Vec<GroupId>,
    damage: Vec<DeviceRect>,
    /// A stack of old items, kept until the new ones have been compared with them.
    retired: Vec<Item>,
    /// Where in `retired` each child was, while children are rearranged.
    positions: FxHashMap<NodeId, usize>,
    workshop: Workshop,
}

impl Default for Tree {
    fn default() -> Self {
        let mut groups = Groups::default();
        let top = groups.insert(Group::new(NodeId::default(), Stage::Children));
        let (moving, damage, retired, positions, workshop) = Default::default();
        Self { groups, top, moving, damage, retired, positions, workshop }
    }
}

/// One frame's pass over the changed part of a [`Tree`].
pub(crate) struct Update<'a> {
    pub(crate) tree: &'a mut Tree,
    pub(crate) scene: &'a Scene,
    pub(crate) layers: &'a mut Layers,
    pub(crate) frame: u64,
}

impl<'a> Update<'a> {
    /// Brings the tree up to date, and returns the damage.
    pub(crate) fn run(mut self) -> &'a [DeviceRect] {
        self.tree.damage.clear();
        self.update(self.tree.top, Context::at_scale(self.scene.scale));
        &self.tree.damage
    }

    fn update(&mut self, id: GroupId, context: Context) {
        let group = &mut self.tree.groups[id];
        let node = self.scene.node(group.node);
        let (old_blur, old_bounds) = (group.blur(), group.whole.bounds);
        let moved = group.context.replace(context) != Some(context);
        let changes = if moved { Changes::all() } else { node.changes };
        if changes.is_empty() {
            return;
        }
        let mut items = mem::take(&mut group.items);
        let (mut only, first_damage) = (None, self.tree.damage.len());
        match group.stage {
            Stage::Wrappers if changes.contains(Changes::WRAPPERS) => {
                self.rebuild_list(id, node, context, &mut items)
            }
            Stage::Content if changes.contains(Changes::CONTENT) => {
                self.rebuild_list(id, node, context, &mut items)
            }
            Stage::Wrappers | Stage::Content => self.revisit_list(id, &mut items),
            Stage::Children if changes.contains(Changes::CHILDREN) => {
                self.rearrange(&node.children, context, &mut items);
                for (item, &child) in items.iter_mut().zip(&node.children) {
                    self.update_child(id, child, context, item);
                }
            }
            Stage::Children => {
                for &position in &node.changed_children {
                    self.update_child(id, node.children[position], context, &mut items[position]);
                }
                only = Some(&node.changed_children[..]);
            }
        }
        self.summarize(id, items, only);
        if !(context.blur.is_sharp() && old_blur.is_sharp()) {
            let (reach, bounds) = (context.blur.reach(), &mut self.tree.groups[id].whole.bounds);
            *bounds = bounds.inflate(reach);
            self.tree.damage[first_damage..]
                .iter_mut()
                .for_each(|rect| *rect = rect.inflate(reach));
            if context.blur != old_blur {
                self.tree.damage.extend([old_bounds, *bounds]);
            }
        }
    }

    /// Hands a group its items back. If `only` is given, no others have changed.
    fn summarize(&mut self, id: GroupId, items: Vec<Item>, only: Option<&[usize]>) {
        let groups = &mut self.tree.groups;
        let mut chunks = mem::take(&mut groups[id].chunks);
        let summary = |items| Summary::of(items, |linked| groups[linked].whole);
        let whole = if items.len() <= CHUNK {
            chunks.clear();
            summary(&items)
        } else {
            if let Some(only) = only.filter(|only| only.len() < chunks.len()) {
                for chunk in only.iter().map(|position| position / CHUNK) {
                    chunks[chunk] =
                        summary(&items[chunk * CHUNK..items.len().min((chunk + 1) * CHUNK)]);
                }
            } else {
                chunks.clear();
                chunks.extend(items.chunks(CHUNK).map(summary));
            }
            chunks.iter().copied().fold(Summary::default(), Summary::and)
        };
        let group = &mut groups[id];
        (group.items, group.chunks, group.whole) = (items, chunks, whole);
    }

    /// Updates the group behind a link of `owner`, and brings its damage out. Returns the link's
    /// bounds. A change in the link itself is for the caller to damage.
    fn follow(&mut self, link: &Link, old: Option<&Link>, owner: GroupId) -> DeviceRect {
        let start = self.tree.damage.len();
        self.update(link.group, link.context);
        if old
            .is_some_and(|old| old.offset != link.offset && old.context.basis == link.context.basis)
        {
            let mover = self.tree.groups[owner].stage;
            self.tree.groups[link.group].motion.advance(self.frame, mover);
        }
        self.tend_layer(link, owner, start);
        self.carry_damage_out(link, start);
        link.outward(self.tree.groups[link.group].whole.bounds)
    }

    fn tend_layer(&mut self, link: &Link, owner: GroupId, first_damage: usize) {
        let (damage, group) = (&mut self.tree.damage, &mut self.tree.groups[link.group]);
        if let Some(layer) = self.layers.get_mut(link.group) {
            layer.stale.add_all(&damage[first_damage..], layer.window);
        }
        // What changes as it moves would have to be painted and then copied as well.
        let changed = damage[first_damage..].iter().map(|rect| rect.area()).max().unwrap_or(0);
        if changed > 0 {
            group.last_change = self.frame;
        }
        if changed > group.whole.bounds.area() / 2 {
            group.motion = Default::default();
        }
        if !self.layers.inexact.is_empty() && self.layers.inexact.remove(&link.group) {
            damage.push(group.whole.bounds);
        }
        // A wrapper's layer stays until it comes off: one that holds still is likely to move again.
        let group = &self.tree.groups[link.group];
        if self.tree.groups[owner].stage == Stage::Wrappers
            && self.scene.node(group.node).keeps_its_layer()
        {
            return;
        }
        if group.gains_from_a_layer(self.frame) {
            self.tree.moving.push(link.group);
        } else if !self.layers.is_backdrop(link.group) {
            self.layers.remove(link.group);
        }
    }

    #[inline(never)]
    fn carry_damage_out(&mut self, link: &Link, start: usize) {
        let damage = &mut self.tree.damage;
        // Long lists would be carried through every ancestor.
        if damage.len() - start > 2 * CHUNK {
            let mut merged = Region::default();
            merged.add_all(&damage[start..], DeviceRect::EVERYTHING);
            damage.truncate(start);
            damage.extend(merged.rects());
        }
        for rect in &mut damage[start..] {
            *rect = link.outward(*rect);
        }
    }

    fn free(&mut self, id: GroupId) {
        self.layers.remove(id);
        let items = self.tree.groups.remove(id).map(|group| group.items).unwrap_or_default();
        for link in items.iter().filter_map(Item::link) {
            self.free(link.group);
        }
    }
}
