"""Windows, through user32."""
