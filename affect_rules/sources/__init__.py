"""Reading the files that people write, with the place of everything in them."""
