"""Making the networks that find slots, keys and controls, and that tell the state of a slot."""
