"""The tray on screen: letters, sizes of dice, a painter and the widget."""
