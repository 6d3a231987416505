"""What the window and the web page share of a fight: what is picked, the bar of actions and the details."""
