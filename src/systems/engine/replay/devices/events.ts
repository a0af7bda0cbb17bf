import type { Observed } from '../Observed';

/**
 * The event that a run is given. It has `known` from the input. Any other field is the browser's
 * own, and is recorded only if the run reads it.
 */
export function eventFor<Known extends object>(
  known: Known,
  observed: Observed,
  live?: object,
  preferLive: string[] = [],
): Known {
  const observe = (name: string, value: unknown): unknown =>
    JSON.parse(observed.read(`event.${name}`, JSON.stringify([value], points)))[0] ?? undefined;
  return new Proxy(known, {
    get(_, name) {
      const own: unknown = Reflect.get(known, name);
      if (typeof name !== 'string' || (name in known && !preferLive.includes(name))) return own;
      const value: unknown = Object(live)[name] ?? own;
      if (name === 'getModifierState')
        return (key: string) =>
          observe(key, (live as KeyboardEvent | undefined)?.getModifierState?.(key));
      if (/^(prevent|stop|composedPath)/.test(name))
        return () => (value as (() => unknown) | undefined)?.call(live);
      return /([tT]arget|Element|view)$/.test(name) ? value : observe(name, value);
    },
  });
}

/** A list of touches, as JSON. */
function points(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return value;
  if ('length' in value) return Array.from(value as ArrayLike<Touch>);
  const { identifier, clientX, clientY, pageX, pageY } = value as Touch;
  return { identifier, clientX, clientY, pageX, pageY };
}
