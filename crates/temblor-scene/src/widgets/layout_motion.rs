//! The decorators that animate changes of layout.

use temblor::{LayoutAnimation, Travel};

use super::effects::{FAMILY, finishing};
use super::tween::spring;
use crate::Catalog;
use crate::catalog::appearance::transform_record;
use crate::describe::Description;

pub(super) fn register(catalog: &mut Catalog) {
    let help = "Has its parent's children glide to their places, and fade as they enter and leave.";
    let (entrance, exit) = ("What a child fades in from.", "What a child fades out to.");
    let away = || transform_record().codec();
    catalog.register(finishing(
        Description::new("layout_animation", help, LayoutAnimation::new)
            .family(FAMILY)
            .property(
                "spring",
                "What the children move on.",
                spring(),
                LayoutAnimation::own_spring,
                LayoutAnimation::set_spring,
            )
            .property(
                "entrance",
                entrance,
                away(),
                LayoutAnimation::own_entrance,
                LayoutAnimation::set_entrance,
            )
            .property("exit", exit, away(), LayoutAnimation::own_exit, LayoutAnimation::set_exit),
    ));
    let help = "Has its parent fly in from the last widget with the same tag, whenever it appears.";
    catalog.register(finishing(
        Description::new("travel", help, || Travel::new(""))
            .family(FAMILY)
            .declared()
            .property(
                "spring",
                "What it flies on.",
                spring(),
                Travel::own_spring,
                Travel::set_spring,
            )
            .sample("tag", "hero"),
    ));
}
