"""The plates of The Mighty Night Express, which are cut bold and flat, like the panels of a comic."""
