packages:
  - packages/*
  - apps/*
allowBuilds:
  esbuild: false
