"""The default policy: a search over the weighted prior, in NumPy alone so that it never compiles."""
