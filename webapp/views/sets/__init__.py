"""Sets, as their owner composes them and as players go through them."""
