"""The terminal's menus, from the title to making a hero."""
