"""Peers of SAX and of the tasks on stretches. Each answer is converted to our convention."""

import math

import numpy as np


def pyts_sax(job):
    from pyts.approximation import PiecewiseAggregateApproximation, SymbolicAggregateApproximation

    series = np.array(job["series"])
    paa = PiecewiseAggregateApproximation(window_size=series.shape[1] // job["segments"])
    sax = SymbolicAggregateApproximation(job["alphabet"], strategy="normal", alphabet="ordinal")
    return lambda: sax.transform(paa.transform(normalized(series)))


def tslearn_sax(job):
    from tslearn.piecewise import SymbolicAggregateApproximation

    series = np.array(job["series"])
    sax = SymbolicAggregateApproximation(job["segments"], job["alphabet"])
    return lambda: sax.fit_transform(normalized(series)[..., None])


def normalized(series):
    """Faster than the scaler of either package."""
    centred = series - series.mean(axis=1, keepdims=True)
    return centred / np.sqrt(np.square(centred).mean(axis=1, keepdims=True))


def numpy_mindist(job):
    from scipy.stats import norm

    alphabet, length = job["alphabet"], len(job["series"][0])
    breakpoints = norm.ppf(np.arange(1, alphabet) / alphabet)
    gaps = np.maximum(np.r_[-np.inf, breakpoints] - np.r_[breakpoints, np.inf][:, None], 0)
    squares, make_words = (gaps + gaps.T) ** 2, pyts_sax(job)

    def call():
        words = make_words()
        count, segments = words.shape
        # One matrix product: each word's rows of the table, against each word's symbols as 0 or 1.
        rows, symbols = (table[words].reshape(count, -1) for table in (squares, np.eye(alphabet)))
        return np.sqrt(length / segments * (rows @ symbols.T))

    return call


def stumpy_profile(job):
    import stumpy

    series = np.array(job["series"], dtype=float)
    return lambda: stumpy.stump(series, job["length"], normalize=job["normalize"])[:, 0]


def stumpy_match(job):
    import stumpy

    query, series = (np.array(job[name], dtype=float) for name in ("query", "series"))
    wanted = {"max_matches": job["k"], "max_distance": math.inf, "normalize": job["normalize"]}
    return lambda: stumpy.match(query, series, **wanted)
