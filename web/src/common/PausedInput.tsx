import { type ComponentProps, type ReactNode, useEffect, useEffectEvent } from 'react';
import { useStateFor } from './useStateFor';

const TYPING_PAUSE_MS = 300;

interface Props extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  onChange: (value: string) => void;
}

/** An input that reports its value once the typing pauses, since each change sends the table again. */
export function PausedInput({ value, onChange, ...props }: Props): ReactNode {
  const [typed, setTyped] = useStateFor([value], value);
  const report = useEffectEvent(onChange);
  useEffect(() => {
    const timer = typed === value ? undefined : setTimeout(() => report(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, value]);
  return <input {...props} value={typed} onChange={({ target }) => setTyped(target.value)} />;
}
