import type Phaser from 'phaser';
import { wrap } from './wrap';

/** Has each object that is taken from a cache go through `answer`. */
export function answerForCache(
  cache: Phaser.Cache.BaseCache,
  answer: (key: string, value: object) => object,
): void {
  wrap(cache, 'get', (_, get, key: string) => {
    const value = get();
    return typeof value === 'object' && value ? answer(key, value) : value;
  });
}
