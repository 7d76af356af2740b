"""A module for each command: it builds the parts, calls the recipe and shows the result."""
