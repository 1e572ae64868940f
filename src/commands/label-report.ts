import type { Finding, Report } from '../findings/report.js';
import type { Policy } from '../policy/policy.js';
import { allSubjects } from '../policy/subjects.js';

/** Adds the policy's own words to a report: its title, who owns each subject, and what reason codes mean. */
export function labelReport(report: Report, policy: Policy): Report {
  const { title, reasonLabels, upstreams, stages } = policy;
  const owners = new Map(allSubjects(policy).flatMap(({ name, owner }) => (owner ? [[name, owner] as const] : [])));
  // A stage may share its name with a facet.
  const ownerOfStage = (stage: string) => {
    const own = stages.find(({ expected }) => expected.includes(stage));
    const upstream = upstreams.find((one) => one.name === stage || one.stages.expected.includes(stage));
    return own ? own.owner : (upstream?.owner ?? (stages.length === 1 ? stages[0]?.owner : undefined));
  };
  const ownerOf = ({ guard, subject }: Finding) => (guard === 'stages' ? ownerOfStage(subject) : owners.get(subject));
  return {
    ...report,
    title,
    reasonLabels,
    owners,
    findings: report.findings.map((finding) => ({ ...finding, owner: finding.owner ?? ownerOf(finding) })),
  };
}
