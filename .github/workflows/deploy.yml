on: { push: { tags: ['v[0-9]*'] } }
permissions: { contents: read }
concurrency: deploy
jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - { uses: actions/setup-node@v5, with: { node-version: 22 } }
      - run: npm install && npm test && npm run check
      - working-directory: ${{ runner.temp }}
        run: |
          curl -fsSL -o butler.zip https://broth.itch.zone/butler/linux-amd64/LATEST/archive/default
          unzip -q butler.zip && chmod +x butler && echo "$PWD" >> "$GITHUB_PATH"
      - { run: npm run deploy, env: { BUTLER_API_KEY: '${{ secrets.BUTLER_API_KEY }}' } }
