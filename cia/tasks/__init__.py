"""Task files: reading them, fetching the published ones, and dealing them into splits."""
