"""Pixels in, frozen values out. This package knows no word lists."""
