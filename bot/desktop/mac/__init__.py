"""macOS, through Quartz."""
