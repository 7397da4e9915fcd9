"""Sets, as their owner composes and lists them."""
