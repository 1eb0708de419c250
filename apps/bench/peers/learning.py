from statistics import NormalDist

import numpy as np


def frame_means(series):
    """Z-normalises each row, and takes the means of frames that share a split sample by fraction."""
    length = series.shape[1]
    segments = length // 4
    edges = np.arange(segments + 1) * length / segments
    shares = np.diff(np.clip(edges - np.arange(length)[:, None], 0, 1), axis=1) * segments / length
    return (series - series.mean(1, keepdims=True)) / series.std(1, keepdims=True) @ shares


def count_gaps(grams, kinds):
    """The L1 gaps of all rows' counts. In unary, Σ min(a, b) is a dot product, which BLAS does."""
    rows, length = grams.shape
    cells = (grams + kinds * np.arange(rows)[:, None]).ravel()
    counts = np.bincount(cells, minlength=rows * kinds).reshape(rows, kinds)
    most = counts.max(0)
    levels = np.arange(most.sum()) - np.repeat(most.cumsum() - most, most)
    unary = (np.repeat(counts, most, axis=1) > levels).astype(np.float32)
    return 2 * (length - (unary @ unary.T).astype(np.int16))


def tune_mreed(sets):
    from rapidfuzz import process
    from rapidfuzz.distance import Levenshtein

    def errors_by_point(series, labels):
        means = frame_means(series)
        errors = []
        for alphabet in range(3, 11):
            breakpoints = [NormalDist().inv_cdf(i / alphabet) for i in range(1, alphabet)]
            symbols = np.searchsorted(breakpoints, means + 1e-12, side="right")
            words = [row.tobytes() for row in symbols.astype(np.uint8)]
            # Four times the distance, so that every weight is whole and all stays in 16 bits.
            others = words if len(words[0]) > 64 else list(words)
            edits = 4 * process.cdist(words, others, scorer=Levenshtein.distance, dtype=np.int16)
            np.fill_diagonal(edits, 2**14)
            singles = count_gaps(symbols, alphabet)
            pairs = count_gaps(symbols[:, :-1] * alphabet + symbols[:, 1:], alphabet**2)
            for quarters in range(5):
                total = edits + quarters * singles
                for _ in range(5):
                    errors.append(np.count_nonzero(labels[total.argmin(1)] != labels))
                    total += pairs
        return errors

    arrays = [(np.array(s["sequences"]), np.unique(s["labels"], return_inverse=True)[1]) for s in sets]
    return lambda: [errors_by_point(*pair) for pair in arrays]


def hierarchical(job):
    from scipy.cluster.hierarchy import fcluster, linkage

    series = np.array(job["series"])

    def heights():
        tree = linkage(series, job["linkage"])
        fcluster(tree, job["k"], "maxclust")
        return tree[:, 2]

    return heights


def group_within(job):
    from rapidfuzz import process
    from rapidfuzz.distance import Levenshtein
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    words, cutoff = job["words"], job["cutoff"]

    def assignments():
        distances = process.cdist(words, words, scorer=Levenshtein.distance, score_cutoff=cutoff, dtype=np.uint8)
        rows, columns = np.divmod(np.flatnonzero(distances <= cutoff), len(words))
        links = coo_array((np.ones(len(rows), bool), (rows, columns)), distances.shape)
        return connected_components(links, directed=False)[1]

    return assignments
