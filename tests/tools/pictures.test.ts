import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const FOLDER = 'docs/pictures';

test("the README's pictures take under 2,000,000 bytes in all", () => {
  const names = readdirSync(FOLDER, { recursive: true });
  const bytes = names.reduce((sum, name) => sum + statSync(join(FOLDER, name)).size, 0);
  expect(names).toContain('game.gif');
  expect(bytes).toBeLessThan(2_000_000);
});
