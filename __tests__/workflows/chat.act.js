import http from 'node:http';
import { json } from 'node:stream/consumers';
import { createRepo } from '../support/repo.js';
import { act, example } from './act.js';

async function messagesAbout(repo) {
  const messages = [];
  const chat = http.createServer(async (request, response) => {
    messages.push(await json(request));
    response.end('ok');
  });
  await new Promise((resolve) => chat.listen(0, '127.0.0.1', resolve));
  const secrets = { CHAT_WEBHOOK_URL: `http://127.0.0.1:${chat.address().port}` };
  await act(repo, example('chat').workflow, { secrets }).finally(() => chat.close());
  return messages.map(({ text }) => text);
}

test('chat.yml says nothing after a pass', async () => {
  expect(await messagesAbout(createRepo().commit(1, { 'data/a.txt': '1' }))).toEqual([]);
});

test("chat.yml sends the headline, in which a file's name stays text", async () => {
  const repo = createRepo()
    .policy({ facets: { feeds: { paths: 'feeds', each: true } } })
    .commit(100, { 'feeds/"$(echo x)" <!here> @all.txt': '1' })
    .commit(1, { 'data/a.txt': '1' });
  expect(await messagesAbout(repo)).toEqual([expect.stringContaining('"$(echo x)" &lt;!here&gt; @\u200ball.txt')]);
});
