"""A room on the big screen: large letters, moving bars, the reveal and the podium."""
