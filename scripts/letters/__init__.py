"""Training and measuring the letter classifier. docs/letters.md has the commands."""
