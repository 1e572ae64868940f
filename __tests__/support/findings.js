/** The distinct kinds of a report's findings of one severity, sorted. */
export function kinds(report, severity = 'error') {
  return [
    ...new Set(report.findings.filter((finding) => finding.severity === severity).map(({ kind }) => kind)),
  ].sort();
}

/** The first finding of a kind. It fails with the findings that there are, which says more than "undefined". */
export function finding(report, kind) {
  const found = report.findings.find((candidate) => candidate.kind === kind);
  if (found) return found;
  throw new Error(
    `No ${kind} among:\n${report.findings.map((other) => `${other.severity} ${other.kind}: ${other.message}`).join('\n')}`,
  );
}

export function facet(report, name) {
  return report.facets.find((candidate) => candidate.name === name);
}
