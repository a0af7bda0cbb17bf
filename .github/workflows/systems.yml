# Tickstart itself, on Windows and macOS. A new game does not get this file.
# If this clone has become your game, delete it: these machines cost more than Linux.
on: [push, pull_request]
permissions: { contents: read }
jobs:
  check:
    strategy:
      fail-fast: false
      matrix: { os: [windows-latest, macos-latest] }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - { uses: actions/setup-node@v5, with: { node-version: 22 } }
      - run: npm ci
      - run: npm test
      - run: npm run check
      - run: npm run zip
      - run: node tools/new-game "../my game" --template platformer
      - run: npm install && npm test && npm run check && npm run zip
        working-directory: ../my game
