mod palette;
mod rows;
