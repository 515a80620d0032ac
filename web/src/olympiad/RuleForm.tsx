import { type ReactNode, useState } from 'react';
import { MOST_AWARDS, STANDARD_PERCENT } from '../../../src/problems/olympiad/options';
import { Fold } from '../common/Fold';
import { TextInput } from '../common/TextInput';
import { isOfSetting } from '../feedback/issues';
import { SettingIssues } from '../feedback/SettingIssues';
import { useTable } from '../options/table-context';
import type { Tier } from '../state/store';
import { choose, useSource } from '../state/tables';
import { isFilled, type Rule, ruleIn, tierOf } from './rule';
import { TierFields } from './TierFields';

/** A plain percentage, or tiers of awards. Each is kept while the other is in use. @param recorded A result file's rule. */
export function RuleForm({ recorded }: { recorded: Rule }): ReactNode {
  const { choices } = useSource('olympiad');
  const [added, setAdded] = useState<Tier>();
  // On a phone, tiers that came with a choice or a file stay folded.
  const [isWanted, setIsWanted] = useState(false);
  const issues = useTable().issues.filter(isOfSetting);
  const { diplomaPercent = '', isTiered = Boolean(recorded.awards) && !diplomaPercent } = choices;
  const percent = ruleIn(choices).rule.diplomaPercent ?? recorded.diplomaPercent ?? STANDARD_PERCENT;
  const tiers = choices.tiers ?? (recorded.awards ?? [{ name: 'Diploma', percent }]).map(tierOf);
  const save = (next: readonly Tier[]): void => choose('olympiad', { tiers: next, isTiered: true });
  // A blank percentage would otherwise bring the file's tiers back.
  const plain = { isTiered: recorded.awards ? false : undefined };

  if (!isTiered) {
    return (
      <div className="percent">
        <div className="heading">
          <label className="row">
            Percentage who earn a diploma
            <TextInput
              inputMode="decimal"
              aria-invalid={issues.length > 0}
              placeholder={String(percent)}
              value={diplomaPercent}
              onChange={(typed) => choose('olympiad', { ...plain, diplomaPercent: typed })}
            />
          </label>
          <button
            className="link"
            data-control="rule"
            onClick={() => {
              setIsWanted(true);
              save(tiers);
            }}
          >
            Use tiers of awards
          </button>
        </div>
        <SettingIssues issues={issues} />
      </div>
    );
  }

  // An issue counts only the tiers that were sent.
  const sent = tiers.filter(isFilled);
  function add(): void {
    const blank: Tier = { name: '', by: tiers.at(-1)?.by ?? 'count', reach: '', minScore: '' };
    setAdded(blank);
    save([...tiers, blank]);
  }

  return (
    <Fold summary="Tiers of awards" isNeeded={issues.length > 0} startsOpen={isWanted}>
      <div className="stack tiers" tabIndex={-1}>
        <p className="hint">
          Best first. A place or a percentage counts from the top, so it takes in the better awards.
        </p>
        {tiers.map((tier, index) => (
          <TierFields
            key={index}
            number={index + 1}
            tier={tier}
            takesFocus={tier === added}
            issues={issues.filter(({ path }) => path?.[1] === sent.indexOf(tier))}
            onChange={(changes) => save(tiers.with(index, { ...tier, ...changes }))}
            onRemove={tiers.length > 1 ? () => save(tiers.toSpliced(index, 1)) : undefined}
          />
        ))}
        <SettingIssues issues={issues.filter(({ path }) => !sent[Number(path?.[1])])} />
        <div className="heading">
          <div>{tiers.length < MOST_AWARDS && <button onClick={add}>Add a tier</button>}</div>
          <button className="link" data-control="rule" onClick={() => choose('olympiad', plain)}>
            Use a plain percentage
          </button>
        </div>
      </div>
    </Fold>
  );
}
