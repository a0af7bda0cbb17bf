import * as v from 'valibot';
import { Menu, Screen } from '../../services/ui';
import { t } from '../../services/words';

const Credits = v.array(v.object({ role: v.string(), name: v.string() }));

/** The stock screen that lists public/assets/data/credits.json. */
export class CreditsScene extends Screen {
  /** Makes a row of each `role` and `name` in that file. */
  create(): void {
    const credits: unknown = this.cache.json.get('credits');
    if (!v.is(Credits, credits)) {
      throw new Error(
        'public/assets/data/credits.json must be a list of { "role": "…", "name": "…" }.',
      );
    }
    const close = (): void => this.close();
    this.addFrame(t('Credits'), close);
    const rows = credits.map(({ role, name }) => ({ label: t(role), value: () => name }));
    new Menu(this, -290, [...rows, { label: t('Back'), choose: close }]).select(rows.length);
  }
}
