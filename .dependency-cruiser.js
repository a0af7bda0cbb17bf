// The layers of src/systems. `npm run check` holds every import to these rules, types included.
const LAYERS = ['engine', 'services', 'kit', 'app'];
const FOLDER = '^src/systems/[^/]+/[^/]+';

const layersRunDown = LAYERS.slice(0, -1).map((layer, n) => ({
  name: `${layer}-imports-no-higher-layer`,
  from: { path: `^src/systems/${layer}/` },
  to: { path: `^src/systems/(${LAYERS.slice(n + 1).join('|')}|index\\.ts)` },
}));

const rules = [
  ...layersRunDown,
  {
    name: 'no-circle-of-folders',
    scope: 'folder',
    from: { path: `${FOLDER}$` },
    to: { circular: true },
  },
  {
    name: 'another-folder-only-by-its-index',
    from: { path: `(${FOLDER}/|^src/systems/index\\.ts)` },
    to: { path: `${FOLDER}/`, pathNot: ['$1', `${FOLDER}/index\\.ts$`] },
  },
  {
    name: 'tools-take-only-what-a-folder-offers',
    from: { path: '^tools/' },
    to: { path: `${FOLDER}/`, pathNot: `${FOLDER}/(index|forTools)\\.ts$` },
  },
  {
    name: 'tickstart-knows-a-game-only-through-createGame',
    from: { path: '^(src/systems|tools)/' },
    to: { path: '^src/', pathNot: '^src/systems/' },
  },
  {
    name: 'the-browser-imports-no-tool',
    from: { path: '^src/systems/' },
    to: { path: '^tools/' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    includeOnly: '^(src|tools)/',
    tsPreCompilationDeps: true,
  },
};
