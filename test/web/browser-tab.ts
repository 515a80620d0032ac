import { execFileSync } from 'node:child_process';
import { ROOT } from '../support/files';

// Only Vite can load the app's modules, and jest cannot load Vite.
const BUNDLE = `
  const { build } = await import('vite');
  const lib = { entry: 'test/web/modules.mjs', formats: ['iife'], name: 'app' };
  const [{ output }] = await build({ logLevel: 'error', build: { lib, write: false, minify: false } });
  console.log(output[0].code);`;
const code = execFileSync(process.execPath, ['--input-type=module', '-e', BUNDLE], {
  cwd: ROOT,
  maxBuffer: 2 ** 26,
});

/** The app's state as one browser tab has it, with the olympiad's editor but no page. */
export function openBrowserTab() {
  // In jest's sandbox each use of a global is slow.
  const app = new Function(
    `const { Array, Map, Math, Object, Set, Symbol } = globalThis; ${code}; return app;`,
  )();
  let tracker;
  let time = 0;
  const view = {
    state: undefined,
    setState: (state) => (view.state = state),
    update: (changes) => (view.state = changes.at(-1).state),
    scrollSnapshot: () => ({ map: () => undefined }),
    dispatch: (change) => tracker.dispatch([change]),
  };
  app.editors.set('olympiad', view);
  const mail = [];
  app.onChanges((entries) => mail.push(...entries));

  return {
    ...app,
    view,
    table: () => app.tableOf('olympiad'),
    press: (key: 'Undo' | 'Redo') => (key === 'Undo' ? app.undoIn : app.redoIn)('olympiad'),
    sendTo: (other) => other.receive(structuredClone(mail.splice(0).filter(app.isShared))),
    reset() {
      tracker?.stop();
      app.useStore.setState(app.INITIAL, true);
      app.useSwitches.setState({}, true);
      mail.length = 0;
      tracker = app.track('olympiad', view, []);
    },
    /** Selects, and then edits after a pause, so that each edit is undone on its own. */
    replace(anchor: number, head: number, insert: string, userEvent: string) {
      view.dispatch(view.state.update({ selection: { anchor, head } }));
      const annotations = app.Transaction.time.of((time += 1e13));
      view.dispatch(view.state.update(view.state.replaceSelection(insert), { userEvent, annotations }));
    },
  };
}
