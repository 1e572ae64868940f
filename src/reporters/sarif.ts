import { CLASS_INFO } from '../findings/classes.js';
import { kindInfo } from '../findings/kinds/index.js';
import type { Finding, Report } from '../findings/report.js';
import { VERSION } from '../findings/version.js';
import { uniqueBy } from '../util/collections.js';
import { remedyOf, sentenceOf } from './phrases.js';

const LEVELS = { error: 'error', warning: 'warning', notice: 'note' } as const;

/** SARIF 2.1.0. A kind is a rule. */
export function toSarif(report: Report): object {
  // Code scanning ignores `suppressions`, and would raise an alert for what is waived.
  const findings = report.findings.filter(({ waiver }) => !waiver);
  const rules = uniqueBy(findings, ({ kind }) => kind).map((first) => {
    const { meaning, causes, remedy } = kindInfo(first.kind) ?? CLASS_INFO[first.class];
    return {
      id: first.kind,
      shortDescription: { text: meaning },
      fullDescription: { text: `${meaning} Usual causes: ${causes}` },
      help: { text: remedy },
      properties: { tags: [first.class] },
    };
  });
  const results = findings.map((finding) => ({
    ruleId: finding.kind,
    ruleIndex: rules.findIndex(({ id }) => id === finding.kind),
    level: LEVELS[finding.severity],
    // In a SARIF message, square brackets make a link and braces a placeholder.
    message: {
      text: `${sentenceOf(finding)} ${remedyOf([finding]).join(' ')}`
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&'),
    },
    locations: [{ physicalLocation: locationOf(finding), logicalLocations: [{ name: finding.subject }] }],
    properties: { class: finding.class, guard: finding.guard, details: finding.details },
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Stopline', semanticVersion: VERSION, rules } }, results }],
  };
}

/** Code scanning refuses a result with no file, so one that has none lies at the repository's root. */
function locationOf({ file = '.', line = 1 }: Finding): object {
  // A name in a manifest can hold half a surrogate pair, at which encodeURIComponent throws.
  const wellFormed = Buffer.from(file).toString();
  return {
    artifactLocation: { uri: wellFormed.split('/').map(encodeURIComponent).join('/') },
    region: { startLine: line },
  };
}
