mod look;
mod monkey;
mod selection;
mod table;
mod table_editing;
mod tree_view;
mod virtual_list;
