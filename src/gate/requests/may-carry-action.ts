/** A quick first look at a GET, so that the many which plainly only read are never delayed. Pages' shims use it too. */
export function mayCarryAction(url: string): boolean {
  return /[?&](action|do|op)\d?=/i.test(url);
}
