// Runs programs under GNU time (Debian's package `time`), alternating, and compares their medians.
const { spawnSync } = require('node:child_process');

/** CPU seconds, elapsed seconds and peak MiB of a command and its children. */
function measure(command, options = {}) {
  const run = spawnSync('/usr/bin/time', ['-f', '\n%U %S %e %M', ...command], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    ...options,
  });
  if (run.status !== 0)
    throw new Error(`${command.join(' ')} failed: ${run.error ?? run.stderr.slice(-2000)}`);
  const [user, system, elapsed, kib] = run.stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { cpu: user + system, elapsed, mib: kib / 1024, stdout: run.stdout };
}

/** Runs each function `rounds` times, in turn, and gives the median of each figure for each. */
function alternate(rounds, ...runs) {
  const results = runs.map(() => []);
  for (let round = 0; round < rounds; round++) runs.forEach((run, index) => results[index].push(run()));
  const median = (samples, key) =>
    samples.map((sample) => sample[key]).sort((a, b) => a - b)[Math.floor(rounds / 2)];
  return results.map((samples) =>
    Object.fromEntries(Object.keys(samples[0]).map((key) => [key, median(samples, key)])),
  );
}

function report(what, ours, baseline, unit, target) {
  const ratio = ours / baseline;
  const figures = `${ours.toFixed(2)} against ${baseline.toFixed(2)} ${unit}`;
  console.log(
    `${what}: ${figures}, ratio ${ratio.toFixed(2)} (target ${target}${ratio > target ? ', MISSED' : ''})`,
  );
}

module.exports = { measure, alternate, report };
