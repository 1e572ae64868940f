// Prints the mean price of the producer's newest day.
import fs from 'node:fs';

const days = fs.readdirSync('upstream/prices').filter((name) => name.endsWith('.jsonl'));
const newest = days.sort().at(-1);
const lines = fs.readFileSync(`upstream/prices/${newest}`, 'utf8').trim().split('\n');
const total = lines.reduce((sum, line) => sum + JSON.parse(line).price, 0);
console.log(`The mean price in ${newest} is ${total / lines.length}`);
