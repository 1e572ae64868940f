// Fails the job that quarantine let go on to its commit. It runs after every use of the Action, so it loads nothing.
const stop = process.env.STATE_stop;
if (stop) {
    process.stdout.write(`::error title=Stopline::${stop.replaceAll('%', '%25')}\n`);
    process.exitCode = 1;
}
