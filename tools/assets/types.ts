// Writes the asset keys, so that tsc has them on a fresh clone.
import { Catalog } from './catalog.ts';
import { writeKeys } from './keys.ts';

const catalog = await Catalog.scan(process.cwd());
writeKeys(process.cwd(), catalog);
if (catalog.fault) {
  console.error(catalog.fault);
  process.exitCode = 1;
}
