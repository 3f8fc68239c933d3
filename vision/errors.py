"""What vision refuses."""


class ImageError(Exception):
    """A file cannot be read as an image. The message names the file, the cause and the cure."""
