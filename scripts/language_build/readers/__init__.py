"""One module to a language, named by its code. Each has `read` and `names`."""
