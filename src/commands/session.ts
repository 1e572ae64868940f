import type { Credential } from '../git/remote.js';
import { Repositories, type Holder } from '../git/repositories.js';
import type { Repository } from '../git/repository.js';
import { doWithout } from '../git/unavailable.js';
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
  readonly repositories: Repositories;

  private constructor({ directory, settings, credential, onProgress }: Invocation) {
    this.settings = settings;
    this.checkout = Checkout.around(directory);
    this.now = settings.now;
    this.onProgress = onProgress;
    const fetch = settings.get('fetch-history') ?? true;
    this.repositories = new Repositories(this.checkout, { env: settings.env, fetch, credential, onProgress });
  }

  /** Runs `work`, and then removes whatever history was fetched for it. */
  static async during<T>(invocation: Invocation, work: (session: Session) => Promise<T>): Promise<T> {
    const session = new Session(invocation);
    try {
      return await work(session);
    } finally {
      await session.repositories.close();
    }
  }

  /** The checkout's own. Rejects with HistoryUnavailable if there is none. */
  readonly repository = (): Promise<Repository> => this.repositories.at('');

  /** Takes a name from the checkout's root. Rejects with HistoryUnavailable if no history holds it. */
  readonly holderOf = (name: string): Promise<Holder> => this.repositories.holding(name);

  async repositoryIfAny(): Promise<Repository | undefined> {
    return this.repository().catch(doWithout);
  }
}
