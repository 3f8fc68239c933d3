"""The play loop: a state machine over injected ports, which yields events."""
