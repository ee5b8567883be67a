"""The catalogues of phrases, data/CODE/messages.po. docs/languages.md says how to edit one."""
