/** No state is told by colour alone: each has a word or a sign, and each outcome a pattern. */
export const STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1b1f24; --soft: #555f6b; --line: #d5dae1;
  --good: #11693a; --warn: #855a00; --bad: #b3261e; --blue: #2359b8; --grey: #66707c; }
@media (prefers-color-scheme: dark) { :root { --page: #101317; --card: #1a1f26; --ink: #e8ecf1; --soft: #a7b1bd; --line: #39424e;
  --good: #5fd08c; --warn: #f0bb4f; --bad: #ff8d84; --blue: #86b2ff; --grey: #9aa5b1; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 54rem; margin: 0 auto; padding: 1rem; }
.title { font-size: 1.4rem; margin: 0 0 .35rem; }
.question { font-size: 1.1rem; font-weight: 500; margin: 0; color: var(--soft); }
a { color: var(--blue); }
h2 { font-size: 1.25rem; margin: 2rem 0 .5rem; }
h3 { font-size: 1rem; margin: 0; }
p { margin: .35rem 0; }
pre { margin: .35rem 0; padding: .5rem; white-space: pre-wrap; background: var(--page); border-radius: .3rem; user-select: all; }
ul { margin: .35rem 0; padding-left: 1.25rem; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: .5rem; padding: .85rem 1rem; margin: .6rem 0; }
.good { --tone: var(--good); } .warn { --tone: var(--warn); } .bad { --tone: var(--bad); } .info { --tone: var(--blue); }
header.past { --tone: var(--soft); }
.edge { border-left: .4rem solid var(--tone); }
.answer { font-size: 1.75rem; font-weight: 700; line-height: 1.2; color: var(--tone); }
.state { font-weight: 600; color: var(--tone); }
.soft { color: var(--soft); font-size: .9rem; }
.row { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; }
.item + .item { border-top: 1px solid var(--line); margin-top: .6rem; padding-top: .6rem; }
.bar { display: grid; gap: 1px; height: 2rem; margin: .6rem 0; }
.gauge { position: relative; height: .7rem; margin: .4rem 0; background: var(--page); border: 1px solid var(--line); }
.gauge > b { display: block; height: 100%; background: var(--tone); }
.gauge > i { position: absolute; top: -.3rem; bottom: -.3rem; border-left: 3px solid var(--ink); }
.swatch { display: inline-block; width: 1.4rem; height: 1rem; margin-right: .5rem; vertical-align: -.15rem; }
.fill { border: 1px solid var(--fill); print-color-adjust: exact; }
.kept { --fill: var(--good); background: var(--fill); }
.duplicate { --fill: var(--blue); background: repeating-linear-gradient(90deg, var(--fill) 0 3px, var(--card) 3px 6px); }
.filtered { --fill: var(--grey); background: repeating-linear-gradient(0deg, var(--fill) 0 2px, var(--card) 2px 5px); }
.unsupported { --fill: var(--warn); background: radial-gradient(var(--fill) 40%, var(--card) 45%) 0 0 / 6px 6px; }
.failed { --fill: var(--bad); background: repeating-linear-gradient(45deg, var(--fill) 0 4px, var(--card) 4px 7px); }
.lost { --fill: var(--bad); border-style: dashed; border-width: 2px; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3rem .4rem; border-top: 1px solid var(--line); text-align: left; font-weight: 400; vertical-align: top; }
td { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
thead th { font-weight: 600; border: 0; white-space: nowrap; } thead th + th { text-align: right; }
li + li { margin-top: .35rem; }
li .soft { display: block; }
th .soft { display: block; margin-left: 1.9rem; }
form { display: grid; grid-template-columns: repeat(auto-fill, minmax(max(8rem, 30%), 1fr)); gap: .5rem 1rem; }
label { display: grid; font-size: .9rem; color: var(--soft); }
select { font: inherit; font-size: 1rem; padding: .4rem; width: 100%; min-width: 0; color: var(--ink); background: var(--card); border: 1px solid var(--soft); border-radius: .3rem; }
:focus-visible { outline: 3px solid var(--blue); outline-offset: 2px; }
@media (max-width: 26rem) { main { padding: .5rem; } .card { padding: .7rem; } table { font-size: .9rem; } th, td { padding-inline: .2rem; } }
[hidden] { display: none !important; }
`;
