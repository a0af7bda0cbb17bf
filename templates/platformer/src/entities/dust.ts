import { burst, type Entity } from 'tickstart';
import { COLORS } from '../colors';
import { METER } from '../config';

/** A puff at an entity's feet. More of it spreads further. */
export function dust({ scene, x, body }: Entity, count: number): void {
  const speed = (1 + count * 0.7) * METER;
  const feet = { x, y: body.bottom - 1 };
  burst(scene, feet, { color: COLORS.cream, count, speed, size: 3, spread: 180, ms: 400 });
}
