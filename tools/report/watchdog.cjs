// A thread of each playing process, which goes on when a run hangs the main one. Node's own limit
// covers only its heap, and not canvases or typed arrays.
const { writeSync } = process.getBuiltinModule('node:fs');
const { workerData } = process.getBuiltinModule('node:worker_threads');

const { mostBytes, parent } = workerData;

setInterval(() => {
  try {
    process.kill(parent, 0); // this only asks whether the report is still there
    if (process.memoryUsage.rss() < mostBytes) return;
    writeSync(2, 'out of memory\n');
  } catch {
    // Nobody is left to end this process.
  }
  process.kill(process.pid, 'SIGKILL');
}, 100);
