import type Phaser from 'phaser';
import { wrap } from './wrap';

/** Makes `cache.get` return what `answer` gives for each object in the cache. */
export function answerForCache(
  cache: Phaser.Cache.BaseCache,
  answer: (key: string, value: object) => object,
): void {
  wrap(cache, 'get', (_, get, key: string) => {
    const value = get();
    return typeof value === 'object' && value ? answer(key, value) : value;
  });
}
