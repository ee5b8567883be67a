"""Tools for working on the project. Run each from the top folder, with `python -m`."""
