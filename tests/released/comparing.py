def cut_down_to(model, value):
    """The value, without the fields that releases after the model's have added."""
    if isinstance(model, dict):
        return {field: cut_down_to(model[field], value[field]) for field in model}
    if isinstance(model, list):
        return [cut_down_to(*pair) for pair in zip(model, value, strict=True)]
    return value
