const MAX_PATHSPECS = 24;

/** Git tries every pathspec on every path, and a command line is finite. So many paths give way to their folders. */
export function pathspecs(paths: Iterable<string>): string[] {
  let specs = [...new Set([...paths].map(nameable))];
  while (specs.length > MAX_PATHSPECS) {
    const deepest = specs.reduce((depth, spec) => Math.max(depth, spec.split('/').length), 0);
    specs = [...new Set(specs.map((spec) => spec.split('/', deepest - 1).join('/')))];
  }
  return specs.includes('') ? [] : specs;
}

/** A name that is not UTF-8 cannot be handed back to git, but the folder above it can. */
function nameable(path: string): string {
  return path.includes('\uFFFD') ? path.replace(/\/?[^/]*\uFFFD.*/s, '') : path;
}
