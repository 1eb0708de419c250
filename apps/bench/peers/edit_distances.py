"""Peers of @seqsim/edit-distances."""


def rapidfuzz_scorer(measure):
    """The function for one of our measures, and the arguments that it needs."""
    from rapidfuzz import distance

    return {
        "levenshtein": (distance.Levenshtein.distance, {}),
        "indel": (distance.Indel.distance, {}),
        "osa": (distance.OSA.distance, {}),
        "damerau": (distance.DamerauLevenshtein.distance, {}),
        "hamming": (distance.Hamming.distance, {}),
        "jaro-winkler": (distance.JaroWinkler.similarity, {}),
        "weighted-levenshtein": (distance.Levenshtein.distance, {"weights": (2, 2, 3)}),
    }[measure]


def cdist(job, columns=None):
    """Given one list twice, RapidFuzz does half the pairs, but not in SIMD."""
    import numpy
    from rapidfuzz import process

    scorer, arguments = rapidfuzz_scorer(job["measure"])
    rows, dtype = job["items"], getattr(numpy, job["dtype"])
    return lambda: process.cdist(rows, columns or rows, scorer=scorer, scorer_kwargs=arguments, dtype=dtype)


def cdist_of_copies(job):
    """Given two lists, it does every pair, and short strings in SIMD."""
    return cdist(job, list(job["items"]))


def gram_gaps(items, q):
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.metrics.pairwise import manhattan_distances

    counter = CountVectorizer(analyzer="char", ngram_range=(q, q), lowercase=False)
    return manhattan_distances(counter.fit_transform(items))


def qgram(job):
    return lambda: gram_gaps(job["items"], 2)


def mreed(job):
    edits = cdist_of_copies({**job, "measure": "levenshtein"})
    return lambda: edits() + gram_gaps(job["items"], 1) + gram_gaps(job["items"], 2)


def each_pair(job):
    scorer, _ = rapidfuzz_scorer(job["measure"])
    return lambda: list(map(scorer, job["a"], job["b"]))


def editops(job):
    from rapidfuzz.distance import Levenshtein

    # The hint makes it try a narrow band first.
    return lambda: len(Levenshtein.editops(job["a"][0], job["b"][0], score_hint=64))


def edlib_distance(job, task="distance"):
    import edlib

    return lambda: edlib.align(job["a"][0], job["b"][0], task=task)["editDistance"]


def edlib_path(job):
    return edlib_distance(job, "path")
