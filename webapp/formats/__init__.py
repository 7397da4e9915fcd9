"""A level to and from links, text, workbooks, maps and pictures."""
