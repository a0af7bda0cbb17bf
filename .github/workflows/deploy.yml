# Pushes the game to itch.io on a tag such as v1.2.0. See docs/deploying.md.
name: Deploy

on:
  push:
    tags: ['v[0-9]*']

permissions:
  contents: read

concurrency: deploy

jobs:
  deploy:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm

      - name: Compare the tag with package.json
        run: |
          version=$(node -p "require('./package.json').version")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version. Tag with npm version."
            exit 1
          fi

      - name: Look for the itch.io key
        env:
          HAS_KEY: ${{ secrets.BUTLER_API_KEY != '' }}
        run: |
          if [ "$HAS_KEY" != true ]; then
            echo "::error::Add the repository secret BUTLER_API_KEY. See docs/deploying.md."
            exit 1
          fi

      - run: npm ci
      - run: npm test
      - run: npm run check

      - name: Install butler
        working-directory: ${{ runner.temp }}
        run: |
          curl -fsSL -o butler.zip https://broth.itch.zone/butler/linux-amd64/LATEST/archive/default
          unzip -q butler.zip -d butler
          chmod +x butler/butler
          echo "$PWD/butler" >> "$GITHUB_PATH"

      - run: npm run deploy
        env:
          BUTLER_API_KEY: ${{ secrets.BUTLER_API_KEY }}
