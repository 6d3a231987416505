"""The plates of Slack Water."""
