"""The steps that build English, from SCOWL and WordNet. docs/words.md has the recipe."""
