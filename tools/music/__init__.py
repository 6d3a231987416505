"""The stock of tunes and beds in assets/music: their scores, how they are made, and how they are measured."""
