import type { Commit, Page } from '../git/page.js';

/** Commits that are each the first parent of the one before, and for each path, the positions at which it changed. */
interface Line {
  commits: Commit[];
  changes: Map<string, number[]>;
}

/** An index of a page, without which each of a thousand files would step through every commit on it. */
export class Shortcuts {
  private readonly places = new Map<Commit, { line: Line; position: number }>();

  constructor({ commits }: Page) {
    for (const start of commits.values()) {
      const line: Line = { commits: [], changes: new Map() };
      let commit: Commit | undefined = start;
      while (commit && !this.places.has(commit)) {
        this.append(commit, line);
        commit = commits.get(commit.parents[0]?.id ?? '');
      }
    }
  }

  /** Goes down first parents from a commit, as far as can be done without passing a change to one of these files. */
  skip(from: Commit, paths: readonly string[]): Commit {
    const place = this.places.get(from);
    if (!place) return from;
    const { line, position } = place;
    let stop = line.commits.length - 1;
    for (const path of paths) stop = Math.min(stop, line.changes.get(path)?.find((at) => at >= position) ?? stop);
    return line.commits[stop] ?? from;
  }

  private append(commit: Commit, line: Line): void {
    const position = line.commits.push(commit) - 1;
    this.places.set(commit, { line, position });
    for (const path of commit.diff.keys()) {
      const positions = line.changes.get(path);
      if (positions) positions.push(position);
      else line.changes.set(path, [position]);
    }
  }
}
