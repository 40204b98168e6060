import { useEffect, useState } from 'react';

/** Longer than the gap between the keys of somebody who is typing. */
const LULL_MS = 500;

/** A value as it was when it last stood still, for work that is too slow to do at each keystroke. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), LULL_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
