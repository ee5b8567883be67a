"""The steps of build_languages.py. docs/languages.md has the recipe."""
