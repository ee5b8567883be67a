"""Frees what Textual keeps of the widgets that it has removed."""

from textual._styles_cache import StylesCache


def forget_removed_widgets() -> None:
    """Free the memory of removed widgets, by emptying a cache of Textual's.

    The cache's keys hold every rendered line of up to 1,024 widgets.
    """
    StylesCache.get_inner_outer.cache_clear()
