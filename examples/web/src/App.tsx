import './app.css';
import type { ReactNode } from 'react';
import { type Tab, Tabs } from './common/Tabs';
import { DraftTab } from './draft/DraftTab';
import logo from './logo.svg';
import { OlympiadTab } from './olympiad/OlympiadTab';
import { TournamentTab } from './tournament/TournamentTab';

const TABS: readonly Tab[] = [
  { label: 'Draft', panel: <DraftTab /> },
  { label: 'Tournament', panel: <TournamentTab /> },
  { label: 'Olympiad', panel: <OlympiadTab /> },
];

export function App(): ReactNode {
  return (
    <>
      <header className="masthead">
        <img src={logo} alt="" width={32} height={32} />
        <h1>Umpire</h1>
        <p>Every call, with its reason.</p>
      </header>
      <main>
        <Tabs label="Problems" tabs={TABS} />
      </main>
    </>
  );
}
