// Runs in the page, on the dev server alone. A phone has no console, so tools/faults.ts prints these.

/** A timer that throws would otherwise fill the terminal. */
const sent = new Set<string>();

function send(kind: 'Exception' | 'Unhandled rejection', thrown: unknown, place = ''): void {
  const fault = { kind, message: describe(thrown), stack: `${Object(thrown).stack}\n${place}` };
  const key = JSON.stringify(fault);
  if (!sent.has(key)) import.meta.hot?.send('fault:print', fault);
  sent.add(key);
}

function describe(thrown: unknown): string {
  try {
    const isPlainObject = thrown?.constructor === Object;
    return isPlainObject ? JSON.stringify(thrown) : String(thrown);
  } catch {
    return 'An object that cannot be shown';
  }
}

window.addEventListener('error', ({ error, message, filename, lineno, colno }) =>
  send('Exception', error ?? message, `${filename}:${lineno}:${colno}`),
);
window.addEventListener('unhandledrejection', ({ reason }) => send('Unhandled rejection', reason));

export {};
