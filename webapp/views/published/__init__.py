"""A published level or set, as players get it."""
