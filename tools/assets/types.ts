// Writes the asset keys, so that tsc has them on a fresh clone, and checks every file.
import { Catalog } from './catalog.ts';
import { writeKeys } from './keys.ts';

const catalog = await Catalog.scan(process.cwd());
writeKeys(process.cwd(), catalog);
if (!catalog.fault) await catalog.convert(); // Vite would report a bad map under its own stack
for (const ambiguity of catalog.ambiguities) console.warn(ambiguity); // tsc is about to refuse it
if (catalog.fault) {
  console.error(catalog.fault);
  process.exitCode = 1;
}
