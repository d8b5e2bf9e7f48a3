/**
 * `items.map(convert)`, for lists that every step of a path makes. `map` returns another kind of array once V8 has
 * optimised its caller, which makes V8 compile every reader of that list again.
 */
export function mapped<Item, Result>(items: readonly Item[], convert: (item: Item, index: number) => Result): Result[] {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) results.push(convert(items[index], index));
  return results;
}
