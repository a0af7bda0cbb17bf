// Given to `node --require`, it has each process keep a note of its processor time and its peak memory.
// The report ends its processes without warning, so each also writes as it answers.
const { writeFileSync } = process.getBuiltinModule('node:fs');

function note() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const usage = {
    isMain: !process.send,
    seconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
  };
  writeFileSync(`${process.env.USAGE_FOLDER}/${process.pid}.json`, JSON.stringify(usage));
}

const send = process.send?.bind(process);
if (send) process.send = (message) => (note(), send(message));
process.on('exit', note);
