"""What people bring: rows, files, the clipboard and share texts."""
