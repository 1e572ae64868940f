// A page is read long after it was made. Only the reader's clock can tell how long.
import { HOUR, MINUTE } from '../../util/time.js';
import { minuteOf } from '../phrases.js';

/** A page that is made daily is not old yet if a run comes late, and is once a run is missed. */
const LONG_AGO = 36 * HOUR;

/** It has no words until it is true, since some mail programs show what is hidden. */
export function ageNotice(madeAt: number): string {
  return `<div id="old" class="card edge warn" role="alert" data-made="${madeAt}" data-when="${minuteOf(madeAt)}" hidden><p class="answer"></p><p></p></div>`;
}

export const AGE_SCRIPT = `
function judgeAge() {
  const notice = document.getElementById('old');
  const [heading, details] = notice.children;
  const age = Date.now() - notice.dataset.made;
  if (age < ${LONG_AGO}) return;
  const hours = Math.floor(age / ${HOUR});
  const ago = hours < 72 ? hours + ' hours ago' : Math.floor(hours / 24) + ' days ago';
  const text = 'It was made ' + ago + ', at ' + notice.dataset.when + '. It shows the data as it was then, and not as it is today.';
  if (details.textContent === text) return;
  heading.textContent = '! This page is old';
  details.textContent = text;
  notice.hidden = false;
  document.querySelector('header').classList.add('past');
}
judgeAge();
setInterval(judgeAge, ${MINUTE});
`;
