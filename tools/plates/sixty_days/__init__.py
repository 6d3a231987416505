"""The plates of Sixty Days to Kill a Dragon."""
