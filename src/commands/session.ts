import type { Credential } from '../git/remote.js';
import { Repository } from '../git/repository.js';
import { causeOf } from '../git/unavailable.js';
import type { Settings } from '../policy/settings.js';
import { Checkout } from '../sources/checkout.js';

/** What a front (the Action, the CLI or the library) hands to the engine. */
export interface Invocation {
  directory: string;
  settings: Settings;
  credential?: Credential;
  onProgress?: (activity: string) => void;
}

/** One look at one checkout, at one instant. */
export class Session {
  readonly settings: Settings;
  readonly checkout: Checkout;
  readonly now: number;
  readonly onProgress: Invocation['onProgress'];
  private opened?: Promise<Repository>;

  private constructor(private readonly invocation: Invocation) {
    this.settings = invocation.settings;
    this.checkout = Checkout.around(invocation.directory);
    this.now = invocation.settings.now;
    this.onProgress = invocation.onProgress;
  }

  /** Runs `work`, and then removes whatever history was fetched for it. */
  static async during<T>(invocation: Invocation, work: (session: Session) => Promise<T>): Promise<T> {
    const session = new Session(invocation);
    try {
      return await work(session);
    } finally {
      await session.opened?.then((repository) => repository.close(), causeOf);
    }
  }

  /** Rejects with HistoryUnavailable if there is none. */
  readonly repository = (): Promise<Repository> => {
    const { settings, credential, onProgress } = this.invocation;
    const fetch = settings.get('fetch-history') ?? true;
    return (this.opened ??= Repository.open(this.checkout.files.root, {
      env: settings.env,
      fetch,
      credential,
      onProgress,
    }));
  };

  async repositoryIfAny(): Promise<Repository | undefined> {
    return this.repository().catch((error: unknown) => void causeOf(error));
  }
}
