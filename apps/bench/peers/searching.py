"""Peers of nearest, createIndex and pairsWithin in @seqsim/search."""

from edit_distances import rapidfuzz_scorer


def cdist_argmin(job):
    from rapidfuzz import process

    scorer, _ = rapidfuzz_scorer(job["measure"])
    queries, items = job["queries"][: job["peerQueries"]], job["items"]
    return lambda: process.cdist(queries, items, scorer=scorer, dtype="uint8").argmin(axis=1)


def extract_one(job):
    from rapidfuzz import process

    scorer, _ = rapidfuzz_scorer(job["measure"])
    queries, items = job["queries"][: job["peerQueries"]], job["items"]
    return lambda: [process.extractOne(query, items, scorer=scorer)[2] for query in queries]


def close_pairs(job):
    """Counts the pairs within the cutoff, a block of rows at a time."""
    import numpy
    from rapidfuzz import process

    scorer, _ = rapidfuzz_scorer("levenshtein")
    items, cutoff = job["items"], job["cutoff"]

    def count(top):
        block = process.cdist(
            items[top : top + 512], items[top:], scorer=scorer, score_cutoff=cutoff, dtype="uint8"
        )
        close = block <= cutoff
        return numpy.count_nonzero(close) - numpy.count_nonzero(numpy.tril(close[:, :512]))

    return lambda: sum(map(count, range(0, len(items), 512)))
