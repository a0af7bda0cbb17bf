import * as v from 'valibot';
import { data } from '../systems/assets';
import { Menu, Screen } from '../systems/ui';
import { t } from '../systems/words';

const Credits = v.array(v.object({ role: v.string(), name: v.string() }));

/** Lists public/assets/data/credits.json. */
export class CreditsScene extends Screen {
  constructor() {
    super('Credits');
  }

  create(): void {
    const credits: unknown = this.cache.json.get(data('credits'));
    if (!v.is(Credits, credits)) {
      throw new Error('credits.json must be a list of { "role": "…", "name": "…" }.');
    }
    const close = (): void => this.close();
    this.addFrame(t('Credits'), close);
    const rows = credits.map(({ role, name }) => ({ label: t(role), value: () => name }));
    new Menu(this, -290, [...rows, { label: t('Back'), choose: close }]).select(rows.length);
  }
}
