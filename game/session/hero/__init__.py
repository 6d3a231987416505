"""Making a hero and spending their advancement points, for any front end and any ruleset."""
