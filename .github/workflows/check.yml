on: [push, pull_request]
permissions: { contents: read }
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - { uses: actions/setup-node@v5, with: { node-version: 22 } }
      - run: npm install && npm test && npm run check && npm run zip
