"""Lets `python -m bot` stand in for the `wordlebot` command."""

from bot.cli import main

main()
