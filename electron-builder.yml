appId: app.puzzlewright.editor
productName: Puzzlewright
directories:
  output: dist
  buildResources: resources
# The build bundles every dependency, so the app needs no node_modules.
files:
  - out/**
  - LICENSE
npmRebuild: false
linux:
  category: Development
  target: dir
