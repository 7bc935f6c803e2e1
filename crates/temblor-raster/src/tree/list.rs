//! Updating a group that comes from a display list: a node's wrappers or its content.

use temblor_paint::DeviceRect;

use super::{Group, GroupId, Stage, Update};
use crate::item::{Context, Effect, Item, Link, Mark};
use crate::resolve::Resolver;
use crate::scene::Node;

impl Update<'_> {
    /// Resolves the list again, and damages the items that differ from before.
    pub(super) fn rebuild_list(
        &mut self,
        id: GroupId,
        node: &Node,
        context: Context,
        items: &mut Vec<Item>,
    ) {
        let start = self.tree.retired.len();
        self.tree.retired.append(items);
        let Group { stage, node: node_id, .. } = self.tree.groups[id];
        self.resolve(stage, node, context, items);

        let opacity = |items: &[Item]| match items.first()?.mark {
            Mark::Effect(Effect::Opacity(alpha)) if stage == Stage::Wrappers => Some(alpha),
            _ => None,
        };
        let is_fading = opacity(&self.tree.retired[start..]) != opacity(items);

        // Each link takes over the group of the old link with the same number.
        let mut next_old = start;
        for item in items.iter_mut() {
            let Mark::Link(link) = &mut item.mark else { continue };
            let old = self.next_retired_link(&mut next_old);
            let inner = if stage == Stage::Wrappers { Stage::Content } else { Stage::Children };
            link.group = match old {
                Some(old) => old.group,
                None => self.tree.groups.insert(Group::new(node_id, inner)),
            };
            if is_fading {
                // A fade repaints all of the node in each frame, as a move does.
                self.tree.groups[link.group].motion.advance(self.frame, Stage::Content);
            }
            item.bounds = self.follow(link, old.as_ref(), id);
        }
        while let Some(unused) = self.next_retired_link(&mut next_old) {
            self.free(unused.group);
        }
        measure_effects(items);
        damage_differences(&self.tree.retired[start..], items, &mut self.tree.damage);
        self.tree.retired.drain(start..).for_each(|item| self.tree.workshop.spares.keep(item));
    }

    /// Visits what an unchanged list links to.
    pub(super) fn revisit_list(&mut self, id: GroupId, items: &mut [Item]) {
        for item in items.iter_mut() {
            if let Mark::Link(link) = &item.mark {
                item.bounds = self.follow(link, Some(link), id);
            }
        }
        measure_effects(items);
    }

    // Its large stack frame stays out of the recursion.
    #[inline(never)]
    fn resolve(&mut self, stage: Stage, node: &Node, context: Context, items: &mut Vec<Item>) {
        let resolver = Resolver::new(items, context, self.scene.scale, &mut self.tree.workshop);
        if stage == Stage::Wrappers { resolver.wrappers(node) } else { resolver.content(node) }
    }

    fn next_retired_link(&self, next: &mut usize) -> Option<Link> {
        self.tree.retired[*next..].iter().inspect(|_| *next += 1).find_map(Item::link).copied()
    }
}

/// Gives each effect the bounds of the items inside it.
fn measure_effects(items: &mut [Item]) {
    for index in (0..items.len()).rev() {
        if let [effect @ Item { mark: Mark::Effect(_), .. }, rest @ ..] = &mut items[index..] {
            let inside = rest.iter().take_while(|item| item.depth > effect.depth);
            effect.bounds =
                inside.fold(DeviceRect::EMPTY, |bounds, item| bounds.union(item.bounds));
        }
    }
}

/// Matches the lists from their ends, and what is left in step from the front. Matched items are in
/// the same order in both, so a pixel that only they touch has not changed.
fn damage_differences(old: &[Item], new: &[Item], damage: &mut Vec<DeviceRect>) {
    let from_the_end = old.iter().rev().zip(new.iter().rev());
    let same_end = from_the_end.take_while(|(old, new)| old.is_same_as(new)).count();
    let (old, new) = (&old[..old.len() - same_end], &new[..new.len() - same_end]);
    for index in 0..old.len().max(new.len()) {
        match (old.get(index), new.get(index)) {
            (Some(old), Some(new)) if old.is_same_as(new) => {}
            // The region would merge these two anyway.
            (Some(old), Some(new)) if !old.bounds.intersect(new.bounds).is_empty() => {
                damage.push(old.bounds.union(new.bounds));
            }
            (old, new) => damage.extend(old.into_iter().chain(new).map(|item| item.bounds)),
        }
    }
}
