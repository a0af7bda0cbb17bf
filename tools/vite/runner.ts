import { createServerModuleRunnerTransport, type DevEnvironment } from 'vite';
import { ModuleRunner } from 'vite/module-runner';

/**
 * Runs modules in this process, with stacks in the source's own lines. Vite's ready-made runner
 * also offers `import.meta.resolve`, for which Node 20 starts a thread that slows every import.
 */
export const runnerFor = ({ hot }: DevEnvironment): ModuleRunner =>
  new ModuleRunner({
    transport: createServerModuleRunnerTransport({ channel: hot }),
    sourcemapInterceptor: 'prepareStackTrace',
    hmr: false,
  });
