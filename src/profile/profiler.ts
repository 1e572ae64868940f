import type { Problem } from '../findings/problem.js';
import { extensionOf } from '../formats/head.js';
import { isGzipped } from '../formats/index.js';
import { groupBy } from '../util/collections.js';
import { memoised } from '../util/once.js';
import { profileFile, type PassTools } from './pass.js';
import { isWorthKeeping, type Plan, type Profile, type ProfileRequest, type Profiles } from './profile.js';
import { Beginnings } from './threads/beginnings.js';
import { shareFiles, type FileJob } from './threads/files.js';
import { Pool } from './threads/pool.js';
import { portable } from './threads/tasks.js';
import { unexpectedProblem } from './unexpected.js';

/** Goes before a file's name while it is read, so that the name can be told apart in a message, and replaced. */
const NAME_MARK = '\uffff';

/** The profile of some content, and the name that its problems give it. */
interface Answer {
  name: string;
  profile?: Profile;
}

export interface ProfilerOptions {
  onProgress?: (activity: string) => void;
  /** Throws a bug's error, where it would otherwise be a problem of the request that met it. */
  isDebug?: boolean;
}

/** Measures versions. It reads a file once for all the requests in a call, and a blob once for each plan. */
export class Profiler {
  private known = new Map<string, Answer>();
  private readonly pool = new Pool();
  private readonly beginnings = new Beginnings();
  private readonly planNumbers = new Map<string, number>();
  /** The same for plans that ask the same. Undefined if that cannot be told. */
  private readonly numberOf = memoised((plan: Plan) => {
    const plain = portable(plan);
    if (!plain) return undefined;
    const text = JSON.stringify([{ ...plain, unmet: undefined }, plan.unmet ?? false, plan.ignore?.lines.map(String)]);
    if (!this.planNumbers.has(text)) this.planNumbers.set(text, this.planNumbers.size);
    return this.planNumbers.get(text);
  }, new WeakMap());

  constructor(private readonly options: ProfilerOptions = {}) {}

  /** Answers the requests in their order. */
  async profile(requests: readonly ProfileRequest[]): Promise<Profile[]> {
    const planned = new Map<string, Answer>();
    const open: { request: ProfileRequest; answer: Answer }[] = [];
    const answers = requests.map((request) => {
      const key = this.cacheKey(request);
      const earlier = key && (this.known.get(key) ?? planned.get(key));
      if (earlier) return earlier;
      const answer: Answer = { name: NAME_MARK + request.source.file };
      open.push({ request, answer });
      if (key) planned.set(key, answer);
      return answer;
    });

    const byFile = groupBy(
      open,
      ({ request: { source } }) => `${source.size} ${source.start} ${source.path}\0${source.file}`,
    );
    await this.run(
      byFile.map((own) => ({
        source: { ...own[0].request.source, file: own[0].answer.name },
        plans: own.map(({ request }) => request.plan),
        finish: (profiles) => own.forEach(({ answer }, index) => (answer.profile = profiles[index])),
      })),
    );
    for (const [key, answer] of planned) if (!isUnreadable(answer)) this.known.set(key, answer);

    const profiles: Profile[] = [];
    for (const [index, request] of requests.entries()) {
      const answer = answers[index] as Answer;
      const { file } = request.source;
      // That one copy cannot be read says nothing about the others.
      const isOthers = isUnreadable(answer) && answer.name !== NAME_MARK + file;
      profiles.push(isOthers ? await this.profileOne(request) : renamed(answer.profile as Profile, answer.name, file));
    }
    return profiles;
  }

  async profileOne(request: ProfileRequest): Promise<Profile> {
    const [profile] = await this.profile([request]);
    return profile as Profile;
  }

  /** The same as `profile`, with the answers looked up by request. */
  async lookUp(requests: readonly ProfileRequest[]): Promise<Profiles> {
    const profiles = await this.profile(requests);
    const byRequest = new Map(requests.map((request, index) => [request, profiles[index]]));
    return (request) => byRequest.get(request) as Profile;
  }

  forgetSmallFiles(): void {
    this.known = new Map([...this.known].filter(([, { profile }]) => profile && isWorthKeeping(profile)));
  }

  /** The size tells a file in the working tree from the blob that git's filters made of it, such as an LFS pointer. */
  private cacheKey({ blob, source: { file, size }, plan }: ProfileRequest): string | undefined {
    const number = blob ? this.numberOf(plan) : undefined;
    return number === undefined ? undefined : `${blob} ${size} ${extensionOf(file)} ${+isGzipped(file)} ${number}`;
  }

  private async run(jobs: FileJob[]): Promise<void> {
    const { onProgress, isDebug } = this.options;
    const { pool, beginnings } = this;
    const crashed: PassTools['crashed'] = (error, file) => {
      if (isDebug) throw error;
      return { ...unexpectedProblem(error, `The check of ${file}`), file, line: 1 };
    };
    await pool.during(() =>
      shareFiles(jobs, pool, async ({ source, plans, finish }) => {
        onProgress?.(`Reading ${source.file.slice(NAME_MARK.length)}`);
        finish(await profileFile(source, plans, { crashed, pool, beginnings }));
      }),
    );
  }
}

function isUnreadable({ profile }: Answer): boolean {
  return profile?.absence?.kind === 'system/unreadable';
}

function renamed(profile: Profile, name: string, file: string): Profile {
  const { absence, unread, problems } = profile;
  if (!absence && unread === undefined && problems.length === 0) return profile;
  const inText = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(inText);
    return typeof value === 'string' ? value.split(name).join(file) : value;
  };
  const inValues = <T extends object>(object: T) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, inText(value)])) as T;
  const inProblem = (found: Problem) => ({ ...inValues(found), details: inValues(found.details) });
  return {
    ...profile,
    absence: absence && inProblem(absence),
    unread: inText(unread) as typeof unread,
    problems: problems.map(inProblem),
  };
}
