packages:
  - packages/*
  - apps/*
# So that the scripts, which set a variable, also run on Windows.
shellEmulator: true
allowBuilds:
  esbuild: false
