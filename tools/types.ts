// npm run types: writes the asset keys, checks every file in public/, and compiles the game.
import { relative } from 'node:path';
import { Catalog } from './assets/catalog.ts';
import { writeKeys } from './assets/keys.ts';
import { ENTRY } from './project.ts';
import { ts } from './typescript.ts';

const catalog = await Catalog.scan(process.cwd());
writeKeys(process.cwd(), catalog);
if (!catalog.fault) await catalog.convert(); // Vite would report a bad map under its own stack
if (catalog.fault) stop(catalog.fault);

const host = { ...ts.sys, getCanonicalFileName: String, getNewLine: () => '\n' };
const { config, error } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
if (error) stop(ts.formatDiagnostic(error, host));
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const compiler = ts.createCompilerHost(options);
compiler.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors; // Phaser's types are mostly comments
const program = ts.createProgram(fileNames, options, compiler);
// Unlike tsc, this does not hold a package's source to the game's own rules.
const own = program
  .getSourceFiles()
  .filter(({ fileName }) => !/^\.\.|node_modules/.test(relative('', fileName)));
const faults = [...errors, ...own.flatMap((file) => ts.getPreEmitDiagnostics(program, file))];
if (faults.length > 0) stop(ts.formatDiagnostics(ts.sortAndDeduplicateDiagnostics(faults), host));

const entry = program.getSourceFile(`.${ENTRY}`);
const module = entry && program.getTypeChecker().getSymbolAtLocation(entry);
if (module && !module.exports?.has(ts.InternalSymbolName.Default)) {
  console.warn(
    'Scene keys and actions are unchecked until src/main.ts has `export default createGame(…)`.',
  );
}

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}
