"""Where the tiles, text boxes, buttons and crosses are, as one network sees them."""

KINDS = ("tile", "bar", "field", "button", "cross")
ROLES = ("slot", "key", "example", "square", "other")
CLASSES = (*KINDS, *ROLES)
STRIDE = 4
