// The parts of the web app that need no page.
export { Transaction } from '@codemirror/state';
export * from '../../web/src/input/editors';
export * from '../../web/src/input/tracking';
export * from '../../web/src/moves/compare';
export * from '../../web/src/state/choices';
export * from '../../web/src/state/entries';
export * from '../../web/src/state/migrate';
export * from '../../web/src/state/recent';
export * from '../../web/src/state/sheet-text';
export * from '../../web/src/state/store';
export * from '../../web/src/state/switching';
export * from '../../web/src/state/tables';
