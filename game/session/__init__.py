"""One game in progress, and the hero who plays it. Every front end drives these."""
