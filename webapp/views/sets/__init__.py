"""Sets, as their designer makes, tries and publishes them."""
