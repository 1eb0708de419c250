"""Times one peer: run.py MODULE.FUNCTION PACKAGE FOLDER CLOCK.

FUNCTION takes the job's input, converts it to the peer's liking, and returns the call to time.
"""

import array
import importlib
import importlib.metadata
import json
import pathlib
import sys
import time

MIN_SECONDS, MIN_RUNS, LONG_SECONDS = 0.5, 3, 2  # As in src/harness/time.ts.


def to_bytes(answer):
    if hasattr(answer, "astype"):
        return answer.astype("float64").tobytes()
    if hasattr(answer, "__iter__"):
        return b"".join(map(to_bytes, answer))
    return array.array("d", [answer]).tobytes()


def main(target, package, folder, clock_name):
    folder = pathlib.Path(folder)
    clock = time.process_time if clock_name == "cpu" else time.perf_counter
    module, function = target.split(".")
    call = getattr(importlib.import_module(module), function)(json.loads((folder / "input.json").read_bytes()))

    answer = call()  # Compiles whatever the peer compiles on first use.
    times = []
    while sum(times) < MIN_SECONDS or (len(times) < MIN_RUNS and sum(times) < LONG_SECONDS):
        start = clock()
        call()
        times.append(clock() - start)

    (folder / "answer.bin").write_bytes(to_bytes(answer))
    timing = {"seconds": min(times), "version": importlib.metadata.version(package)}
    (folder / "timing.json").write_text(json.dumps(timing))


main(*sys.argv[1:])
