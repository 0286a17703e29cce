"""From findings to text. Nothing here touches a clock or a process."""
