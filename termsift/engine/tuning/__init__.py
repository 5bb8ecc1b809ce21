"""What the search for the best settings tries, and when a change wins."""
