/** When a policy's freshness rules would have stopped the line. Instants are epoch milliseconds. */
export interface Replay {
  since: number;
  until: number;
  facets: {
    name: string;
    /** Its band or schedule, in words. */
    rule: string;
    /** When it first had files. */
    begins: number | null;
    episodes: Episode[];
  }[];
  /** The rules that history alone cannot answer. */
  skipped: { subject: string; rule: string }[];
}

export interface Episode {
  facet: string;
  from: number;
  /** Null if it had not ended by the end of the window. */
  to: number | null;
}
