"""A room on the big screen: large letters, moving bars, the reveal and the podium.

Everything is measured in pixels, which are one column wide and half a row high. The margins given
to `Region.shrink` and `Region.grow` are in the order of CSS: top, right, bottom, left.
"""
