mod changing_rows;
mod palette;
mod rows;
