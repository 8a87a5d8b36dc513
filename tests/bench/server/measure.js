import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";

export const seconds = Number(process.env.GATO_BENCH_SECONDS ?? 3);
export const run = promisify(execFile);

export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

export function cpuMicroseconds(pid) {
  return Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]) / 1000;
}

export function peakMiB(pid) {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]) / 1024;
}

/** One run of wrk with `args`, against the process `pid`. */
export async function load({ pid, args }) {
  const before = cpuMicroseconds(pid);
  const { stdout } = await run("wrk", ["-t1", "-c32", `-d${seconds}s`, ...args]);
  const requests = Number(stdout.match(/(\d+) requests in/)[1]);
  const refused = Number(stdout.match(/Non-2xx or 3xx responses: (\d+)/)?.[1] ?? 0);
  if (refused > requests / 100) {
    throw new Error(`too many requests were refused:\n${stdout}`);
  }
  return {
    rate: Number(stdout.match(/Requests\/sec:\s*([\d.]+)/)[1]),
    cpu: (cpuMicroseconds(pid) - before) / requests,
  };
}

/** Runs the contenders in turn, three times over, and prints and returns each one's medians. */
export async function compare(contenders) {
  const runs = contenders.map(() => []);
  for (let round = 0; round < 3; ++round) {
    for (const [index, contender] of contenders.entries()) {
      await contender.prepare?.();
      runs[index].push(await load(contender));
    }
  }
  return contenders.map(({ name }, index) => {
    const [rate, cpu] = ["rate", "cpu"].map((field) => percentile(runs[index].map((one) => one[field]), 0.5));
    console.log(`  ${name.padEnd(34)}${rate.toFixed(0).padStart(8)} requests/s ${cpu.toFixed(1).padStart(8)} µs of CPU each`);
    return { rate, cpu };
  });
}

export function printRatio(label, [first, second]) {
  const [byRate, byCpu] = [first.rate / second.rate, second.cpu / first.cpu].map((ratio) => ratio.toFixed(2));
  console.log(`  ${label}: ${byRate} by rate, ${byCpu} by CPU time`);
}
