import type { CommitMark } from '../findings/problem.js';
import type { Commit } from '../git/page.js';
import { DAY } from '../util/time.js';
import type { Dated } from './dated.js';

/** Some bytes in git or in the working tree, and the name that says their format. */
export interface Content {
  path: string;
  blob: string;
}

/** What one file held from one change until the next. */
export interface Version extends Content {
  series: Series;
  /** The commit that wrote it. The working tree is a commit with an empty id. */
  commit: Commit;
  /** Where it reached the branch, which is later than `commit` if it came by a merge. */
  step: Step;
  /** What the file held before: nothing if it is new, and several things after a merge. */
  replaces: readonly Content[];
  /** For a new file, the one before it in a run of snapshots. */
  follows?: Content & { series: Series; isFamily: boolean };
  /** The date in its name. */
  dated?: Dated;
  /** The versions of all the files in its dated family. */
  family?: Line;
  /** Whether the facet already had these very bytes, under any name. */
  isCopy: boolean;
  /** Its number, if it was then the last of a run of pages. */
  lastPage?: number;
  /** Set where history ends early. The version is then no newer than `commit`, and may be far older. */
  isUndated?: true;
  /** For a version from outside the facet, the index of the step that moved its file in. */
  joinedAt?: number;
  /** Set where a quick replay leaves it unread. */
  isSkipped?: true;
}

/** Versions in the order in which they reached the branch, newest first. It grows as history is read. */
export interface Line {
  versions: Version[];
  /** Once the walk has gone back to this time, there are no more. */
  endsAt?: number;
}

/** The versions of one file, followed through its moves. */
export interface Series extends Line {
  /** The index of the step at which the next file of its dated family came. */
  followedAt?: number;
  /** The index of the step that deleted it for good. */
  deletedAt?: number;
}

/** One state of the branch: the working tree, or a commit among HEAD and its first parents. */
export interface Step {
  /** 0 is the working tree, 1 is HEAD, and so on. */
  index: number;
  commit: Commit;
  /** From when the branch was in this state. */
  landedAt: number;
  versions: Version[];
  moves: Move[];
  /** How many files the facet then had. */
  files: number;
}

/** A file came into the facet, moved within it, or left it. */
export interface Move {
  series: Series;
  from?: string;
  to?: string;
  /** Whether it left by being deleted, and not for another place. */
  isDeletion?: boolean;
  /** Whether a later file of the same run of names was left, as when old snapshots are pruned. */
  hasSuccessor?: boolean;
  /** Whether it was one of a list's last few pages. */
  isSparePage?: boolean;
}

export const WORKING_TREE = 0;
export const HEAD = 1;

export function markOf({ commit: { id, time } }: Version | Step): CommitMark | undefined {
  return id === '' ? undefined : { commit: id, time };
}

/** The day on which it reached the branch, counted from 1970 in UTC. */
export function landingDay({ step }: Version): number {
  return Math.floor(step.landedAt / DAY);
}

const EMPTY_BLOBS = [
  'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391',
  '473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813',
];

export function isEmpty({ blob }: Content): boolean {
  return EMPTY_BLOBS.includes(blob);
}
