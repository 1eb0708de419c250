"""Peers of lcss. On series of one length, aeon's distance is 1 less our similarity."""

import numpy as np

from elastic import as_cases


def aeon_matrix(job):
    from aeon.distances import lcss_pairwise_distance

    sets = [as_cases(job[side]) for side in ("queries", "items") if side in job]
    # aeon takes a share of the length, and rounds the radius down.
    window = (job["window"] + 0.5) / sets[0].shape[-1] if "window" in job else None
    return lambda: 1 - lcss_pairwise_distance(*sets, window=window, epsilon=job["tolerance"])


def tslearn_matrix(job):
    from tslearn.metrics import lcss

    items = [case.T for case in as_cases(job["items"])]
    queries = [case.T for case in as_cases(job["queries"])] if "queries" in job else None
    options = {"eps": job["tolerance"]}
    if "window" in job:
        options |= {"global_constraint": "sakoe_chiba", "sakoe_chiba_radius": job["window"]}

    def self_matrix():
        values = np.ones((len(items), len(items)))
        for i, j in zip(*np.triu_indices(len(items), 1)):
            values[i, j] = values[j, i] = lcss(items[i], items[j], **options)
        return values

    if queries is None:
        return self_matrix
    return lambda: [[lcss(query, item, **options) for item in items] for query in queries]
