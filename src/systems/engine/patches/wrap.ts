/**
 * Replaces a method with `around`. That is given `stock`, which calls the old method with the same
 * arguments.
 */
export function wrap<Owner extends object, Args extends unknown[]>(
  owner: Owner,
  name: string,
  around: (self: Owner, stock: () => unknown, ...args: Args) => unknown,
): void {
  const method = Reflect.get(owner, name) as (...args: Args) => unknown;
  function wrapped(this: Owner, ...args: Args): unknown {
    return around(this, () => method.apply(this, args), ...args);
  }
  Reflect.set(owner, name, Object.assign(wrapped, method));
}
