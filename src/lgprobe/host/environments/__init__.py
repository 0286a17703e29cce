"""From the targets that a user names to built environments."""
