"""The peer of substring search. It runs under a Python that may lack NumPy."""


def edlib_infix(job):
    import edlib

    query, text = job["query"], job["text"]
    return lambda: edlib.align(query, text, mode="HW", task="locations")["editDistance"]
