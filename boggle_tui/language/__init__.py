"""The languages. `model.Language` is what each brings to the game, and `catalogue` finds them."""
