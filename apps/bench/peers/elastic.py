"""Peers of @seqsim/elastic-distances. Each answer is converted to our convention."""

import numpy as np


def as_cases(series):
    """One array of cases × channels × samples, or a list of cases if their lengths differ."""
    cases = [np.atleast_2d(np.array(one, dtype=float)) for one in series]
    return np.array(cases) if len({case.shape for case in cases}) == 1 else cases


def aeon_matrix(job):
    from aeon import distances

    name, items = job["measure"], as_cases(job["items"])
    queries = as_cases(job["queries"]) if "queries" in job else None
    matrix = getattr(distances, f"{name}_pairwise_distance")
    # aeon takes a share of the length, and rounds the radius down.
    options = {"window": (job["window"] + 0.5) / items.shape[-1]} if "window" in job else {}
    finish = np.sqrt if name.endswith("dtw") else np.asarray
    if queries is None:
        return lambda: finish(matrix(items, **options))
    return lambda: finish(matrix(queries, items, **options))


def tslearn_matrix(job):
    from tslearn import metrics
    from tslearn.utils import to_time_series_dataset

    def as_dataset(series):
        return to_time_series_dataset([case.T for case in as_cases(series)])

    sets = [as_dataset(job[side]) for side in ("queries", "items") if side in job]
    matrix = getattr(metrics, f"cdist_{job['measure']}")
    options = {}
    if "window" in job:
        options = {"global_constraint": "sakoe_chiba", "sakoe_chiba_radius": job["window"]}
    if job["measure"] == "frechet" and options:  # cdist_frechet ignores the window.
        return windowed_frechet(sets[0], job["window"])
    return lambda: matrix(*sets, **options)


def windowed_frechet(items, radius):
    """tslearn's compiled kernel in a compiled loop, with one mask for all pairs."""
    from numba import njit
    from tslearn.metrics import sakoe_chiba_mask
    from tslearn.metrics._frechet import _njit_accumulated_matrix

    @njit
    def matrix(items, mask):
        squares = np.zeros((len(items), len(items)))
        for i in range(len(items)):
            for j in range(i):
                squares[i, j] = squares[j, i] = _njit_accumulated_matrix(items[i], items[j], mask)[-1, -1]
        return np.sqrt(squares)

    length = items.shape[1]
    return lambda: matrix(items, sakoe_chiba_mask(length, length, radius))


def scipy_matrix(job):
    from scipy.spatial.distance import cdist

    queries, items = np.array(job["queries"]), np.array(job["items"])
    metric = {"euclidean": "euclidean", "manhattan": "cityblock"}[job["measure"]]
    return lambda: cdist(queries, items, metric)


def aeon_nearest(job):
    matrix = aeon_matrix(job)
    return lambda: matrix().min(axis=1)


def tslearn_nearest(job):
    matrix = tslearn_matrix(job)
    return lambda: matrix().min(axis=1)
