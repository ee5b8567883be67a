"""`--plain`: the word game, the letter check and the referee, in lines of plain text."""
