//! The sprites of the pixel skin. [`Sprite`] says what each character stands for.

use super::sprite::Sprite;

/// A button that stands up from the page.
pub(super) const KEY: Sprite = Sprite::frame([2, 2, 2, 3], "
    .ooo.
    o+++o
    o###o
    o---o
    o---o
    .ooo.
");

pub(super) const KEY_DOWN: Sprite = Sprite::frame([2, 4, 2, 2], "
    .....
    .....
    .ooo.
    o---o
    o###o
    o###o
    .ooo.
");

/// A thumb, or anything else that is small and raised.
pub(super) const KNOB: Sprite = Sprite::frame([2, 2, 2, 2], "
    .ooo.
    o+++o
    o+#-o
    o---o
    .ooo.
");

/// A field, or anything else that is sunk into the page.
pub(super) const WELL: Sprite = Sprite::frame([2, 2, 2, 2], "
    .bbb.
    b---b
    b###b
    b###b
    .bbb.
");

pub(super) const GROOVE: Sprite = Sprite::frame([1, 1, 1, 1], "
    .o.
    o#o
    .o.
");

/// A flat face with its corners off.
pub(super) const PLATE: Sprite = Sprite::frame([1, 1, 1, 1], "
    .#.
    ###
    .#.
");

pub(super) const BAR: Sprite = Sprite::frame([0, 1, 0, 1], "
    +
    #
    -
");

pub(super) const WINDOW: Sprite = Sprite::frame([4, 4, 4, 4], "
    .ooooooo.
    oBBBbBBBo
    oB-----Bo
    oB#####Bo
    ob#####bo
    oB#####Bo
    oB#####Bo
    oBBBbBBBo
    .ooooooo.
");

pub(super) const TAB: Sprite = Sprite::frame([2, 2, 2, 1], "
    .ooo.
    o+++o
    o###o
    o###o
");

pub(super) const BRACKETS: Sprite = Sprite::frame([3, 3, 3, 3], "
    bbb.bbb
    b.....b
    b.....b
    .......
    b.....b
    b.....b
    bbb.bbb
");

pub(super) const TICK: Sprite = Sprite::mark("
    .......
    ......*
    .....**
    *...**.
    **.**..
    .***...
    ..*....
");

pub(super) const DASH: Sprite = Sprite::mark("
    *****
");

pub(super) const CIRCLE: Sprite = Sprite::mark("
    ...bbbbb...
    ..b-----b..
    .b-#####-b.
    b-#######-b
    b#########b
    b#########b
    b#########b
    b#########b
    .b#######b.
    ..b#####b..
    ...bbbbb...
");

pub(super) const DOT: Sprite = Sprite::mark("
    .###.
    #+###
    #####
    ####-
    .#--.
");

pub(super) const RING: Sprite = Sprite::mark("
    ..ooooo..
    .o*****o.
    o**ooo**o
    o*o...o*o
    o*o...o*o
    o*o...o*o
    o**ooo**o
    .o*****o.
    ..ooooo..
");

pub(super) const ORBIT: Sprite = Sprite::mark("
    ....***....
    ....***....
    ....***....
    ...........
    ...........
    ...........
    ...........
    ...........
    .....*.....
    ....***....
    .....*.....
");

pub(super) const ALERT: Sprite = Sprite::mark("
    .#######.
    ####*####
    ####*####
    ####*####
    ####*####
    #########
    ####*####
    #########
    .#######.
");

pub(super) const DOWN: Sprite = Sprite::mark("
    .......
    .......
    *******
    .*****.
    ..***..
    ...*...
    .......
");

pub(super) const UP: Sprite = Sprite::mark("
    .......
    .......
    ...*...
    ..***..
    .*****.
    *******
    .......
");

pub(super) const RIGHT: Sprite = Sprite::mark("
    ..*....
    ..**...
    ..***..
    ..****.
    ..***..
    ..**...
    ..*....
");
