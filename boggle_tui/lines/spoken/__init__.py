"""`--screen-reader`: the word game as a conversation, in short lines with no art or escapes."""
