"""Files into frozen data: stories, heroes, and what is in assets/data."""
