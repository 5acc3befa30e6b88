/** Drops the properties that are undefined, so that spreading the object leaves earlier values in place. */
export function withoutUndefined<Values extends object>(values?: Values): Partial<Values> {
  return Object.fromEntries(Object.entries(values ?? {}).filter(([, value]) => value !== undefined)) as Partial<Values>;
}
