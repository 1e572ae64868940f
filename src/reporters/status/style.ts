/** A day's state shows in the height of its bar, and an incident's severity in the pattern of its band. */
export const STYLE = `
nav { display: flex; gap: 1.25rem; } nav a { padding: .25rem 0; }
time { white-space: nowrap; }
.plot { margin: .5rem 0 .25rem; padding-left: var(--gutter); font-size: .8rem; color: var(--soft); font-variant-numeric: tabular-nums; }
.strip { display: flex; align-items: flex-end; gap: 1px; height: 1.75rem; }
.strip > i { flex: 1; background: var(--tone); forced-color-adjust: none; print-color-adjust: exact; }
.strip > .bad { height: 100%; } .strip > .warn { height: 62%; } .strip > .good { height: 28%; }
.strip > .none { --tone: var(--grey); height: 1px; }
.key { display: flex; flex-wrap: wrap; gap: 0 1.1rem; }
.key .strip { display: inline-flex; width: .45rem; height: 1.1rem; margin-right: .35rem; }
.chart { position: relative; height: 6rem; margin-top: 1rem; }
.chart > * { position: absolute; }
.chart > svg { width: 100%; height: 100%; overflow: visible; pointer-events: none; }
.chart path { fill: none; stroke: var(--ink); stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.rule { width: 100%; border-top: 1px solid var(--line); }
.rule > span { position: absolute; right: 100%; padding-right: .7ch; white-space: nowrap; transform: translateY(-50%); }
.mark { height: 100%; min-width: 4px; opacity: .5; border-left: 1px solid var(--tone); forced-color-adjust: none; print-color-adjust: exact; }
.mark.bad { background: repeating-linear-gradient(45deg, var(--tone) 0 2px, transparent 2px 6px); }
.mark.warn { background: radial-gradient(var(--tone) 30%, transparent 35%) 0 0 / 5px 5px; }
.axis { position: relative; height: 1.6rem; }
.axis > span { position: absolute; bottom: 0; white-space: nowrap; transform: translateX(-50%); }
.axis > span::before { content: ''; position: absolute; left: 50%; bottom: 100%; height: .3rem; border-left: 1px solid var(--soft); }
@media (max-width: 30rem) { .strip { gap: 0; } }
.counts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: .75rem 2rem; align-items: start; font-size: .9rem; }
`;
