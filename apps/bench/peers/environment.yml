channels: [conda-forge, nodefaults]
dependencies: [python=3.13, aeon, numpy, pyts, rapidfuzz, scipy, stumpy, tslearn]
