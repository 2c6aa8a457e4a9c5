def price(total, member):
    if total < 0:
        problem = "negative total"
        raise ValueError(problem)
    if member:
        total *= 0.9
    return total


def debug():  # pragma: no cover
    print("debug")
