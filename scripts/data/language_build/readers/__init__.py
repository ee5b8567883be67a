"""The reader of each language's packages, in a module named by its code.

Each has `read`, which returns a `Source`, and `names`, which returns its proper names in lower
case.
"""
