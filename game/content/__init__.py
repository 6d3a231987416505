"""The content source, and the readers of hero files and of the tables in assets/data."""
