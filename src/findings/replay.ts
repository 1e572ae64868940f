/** When a policy's freshness rules would have stopped the line. Instants are epoch milliseconds. */
export interface Replay {
  since: number;
  until: number;
  facets: {
    name: string;
    /** Its band or schedule, in words. */
    rule: string;
    /** When it first had files. */
    begins: number;
    /** How many of its files were judged one by one, under `each`. */
    files?: number;
    episodes: Episode[];
  }[];
  /** The rules that history alone cannot answer. */
  skipped: { subject: string; rule: string }[];
}

export interface Episode {
  /** As `check` names it. */
  facet: string;
  /** Under `each`, the file that was stale. */
  file?: string;
  from: number;
  /** Null if it had not ended by the end of the window. */
  to: number | null;
}

/** A stretch of time in which at least one of some episodes lasted. */
export interface Stop extends Pick<Episode, 'from' | 'to'> {
  episodes: Episode[];
}

/** Files that freeze together stop the line once. Oldest first. */
export function stopsOf(episodes: readonly Episode[]): Stop[] {
  const stops: Stop[] = [];
  for (const episode of episodes.toSorted((a, b) => a.from - b.from)) {
    const { from, to } = episode;
    const last = stops.at(-1);
    if (last && from <= (last.to ?? Infinity)) {
      last.to = last.to === null || to === null ? null : Math.max(last.to, to);
      last.episodes.push(episode);
    } else {
      stops.push({ from, to, episodes: [episode] });
    }
  }
  return stops;
}
