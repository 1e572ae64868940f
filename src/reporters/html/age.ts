// A page is read long after it was made. Only the reader's clock can tell how long.
import { HOUR, MINUTE } from '../../util/time.js';
import { minuteOf } from '../phrases.js';

/** A page that is made daily is not old yet if a run comes late, and is once a run is missed. */
const LONG_AGO = 36 * HOUR;

export function ageNotice(madeAt: number): string {
  return `<div id="old" class="card edge warn" role="alert" data-made="${madeAt}" hidden><p class="answer">! This page is old</p>
<p>It was made <b id="ago"></b>, at ${minuteOf(madeAt)}. It shows the data as it was then, and not as it is today.</p></div>`;
}

export const AGE_SCRIPT = `
function judgeAge() {
  const [notice, ago] = ['old', 'ago'].map((id) => document.getElementById(id));
  const age = Date.now() - notice.dataset.made;
  const hours = Math.floor(age / ${HOUR});
  const text = hours < 72 ? hours + ' hours ago' : Math.floor(hours / 24) + ' days ago';
  if (ago.textContent !== text) ago.textContent = text;
  notice.hidden = age < ${LONG_AGO};
  document.querySelector('header').classList.toggle('past', !notice.hidden);
}
judgeAge();
setInterval(judgeAge, ${MINUTE});
`;
