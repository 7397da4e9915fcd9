"""The editor: its page, the edits that it posts, and its panels and dialogs."""
