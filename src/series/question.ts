/** What a check is asked about, and the steps by which `History` gets its answers. */
export interface Asking<Item, Ready, Answer> {
  items: readonly Item[];
  /** Is given some of the items when their turn comes, and measures what the check needs of them beside their past. */
  prepare: (items: Item[]) => Ready[] | Promise<Ready[]>;
  /** It is pure, and is run again until it asks for nothing new. */
  check: (item: Ready) => Answer;
  /** False keeps to what the clone has. A check may then see less than there is. */
  mayFetch?: boolean;
}

export interface Question {
  readonly mayFetch: boolean;
  /** Whether some items have had their turn and have no answer yet. It is undefined before the first turn. */
  isOpen?: boolean;
  takeTurn: (most: number) => Promise<void>;
  /** Runs the check on those items. */
  ask: () => void;
  /** Lets their last answers stand, since nothing more can be read. */
  giveUp: () => void;
  reject: (error: unknown) => void;
}

/**
 * @param flag Is set when a check asks for something that has not been read.
 * @param outcome Is told when every item has its answer.
 */
export function questionOf<Item, Ready, Answer>(
  { items, prepare, check, mayFetch = true }: Asking<Item, Ready, Answer>,
  flag: { isWaiting: boolean },
  outcome: { resolve: (answers: Answer[]) => void; reject: Question['reject'] },
): Question {
  const answers: Answer[] = [];
  let open: { item: Ready; index: number }[] = [];
  let taken = 0;
  const question: Question = {
    mayFetch,
    reject: outcome.reject,
    async takeTurn(most) {
      const ready = await prepare(items.slice(taken, taken + most));
      open = ready.map((item) => ({ item, index: taken++ }));
      question.isOpen = true;
    },
    ask() {
      open = open.filter(({ item, index }) => {
        flag.isWaiting = false;
        answers[index] = check(item);
        return flag.isWaiting as boolean;
      });
      question.isOpen = open.length > 0;
      if (!question.isOpen && taken === items.length) outcome.resolve(answers);
    },
    giveUp() {
      open = [];
      question.ask();
    },
  };
  return question;
}
