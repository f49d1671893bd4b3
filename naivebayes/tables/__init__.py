"""What only a table of features needs."""
