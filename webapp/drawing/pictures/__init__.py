"""A level as a picture. The PNG is the SVG, rendered; both use the page's templates and styles."""
