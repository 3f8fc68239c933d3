"""One module for each job that a command or a program asks for. Nothing here draws or prints a result."""
