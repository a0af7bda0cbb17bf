# pnpm stops at an install script that it has not been told about. esbuild works without its own.
allowBuilds:
  esbuild: false
