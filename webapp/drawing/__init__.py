"""What a level looks like, in a page or as a picture."""
