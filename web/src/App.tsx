import './app.css';
import type { ReactNode } from 'react';
import { NotSaving, SavedData } from './common/SavedData';
import { type Tab, Tabs } from './common/Tabs';
import { DraftTab } from './draft/DraftTab';
import { useFileDrop } from './input/useFileDrop';
import logo from './logo.svg';
import { OlympiadTab } from './olympiad/OlympiadTab';
import { type TabName, update, useStore } from './state/store';
import { TournamentTab } from './tournament/TournamentTab';

const TABS: readonly Tab<TabName>[] = [
  { name: 'draft', label: 'Draft', panel: <DraftTab /> },
  { name: 'tournament', label: 'Tournament', panel: <TournamentTab /> },
  { name: 'olympiad', label: 'Olympiad', panel: <OlympiadTab /> },
];

export function App(): ReactNode {
  const tab = useStore(({ page }) => page.tab);
  const isDragging = useFileDrop();
  return (
    <>
      <NotSaving />
      <header className="masthead">
        <img src={logo} alt="" width={32} height={32} />
        <h1>Umpire</h1>
        <p>Every call, with its reason.</p>
      </header>
      <main data-dragging={isDragging}>
        <Tabs
          label="Problems"
          tabs={TABS}
          selected={tab}
          onSelect={(name) => update('page', { tab: name })}
        />
      </main>
      <SavedData />
    </>
  );
}
