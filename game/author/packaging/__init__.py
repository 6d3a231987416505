"""Starting, packing and installing a scenario."""
