# A version tag, such as v0.3.0, publishes the site to GitHub Pages, and attaches the npm tarball and the
# single-file page to the release. docs/development.md has the settings that the repository needs.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

jobs:
  release:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm run build
      - run: npm pack
      - name: Attach the tarball and the single file
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dungeon-escape-*.tgz www/dist/dungeon-escape.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: www/dist

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5
