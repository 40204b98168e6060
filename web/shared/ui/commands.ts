import { useEffect, useEffectEvent } from 'react';
import { comesFrom, isTyping } from '#web/shared/lib/keyboard.ts';

export interface Command {
  label: string;
  /**
   * Such as `M`, `Shift+F8` or `Mod+Enter`, where Mod is Command on a Mac and Control elsewhere.
   * Only keys with Mod or Alt, and function keys, work while the user is typing.
   */
  keys: readonly string[];
  run: () => void;
  /** Leaves the key to a one-line field, which has an undo of its own. */
  notInInputs?: boolean;
}

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** Whether the key belongs to an input method. Safari tells only by the code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  // oxlint-disable-next-line typescript/no-deprecated -- nothing else tells in Safari
  return event.isComposing || event.keyCode === 229;
}

function keyOf({ key, code }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  if (key.length > 1) return key;
  // On a Cyrillic or Arabic layout, a letter goes by its place on the keyboard.
  return /[!-~]/.test(key) || !code.startsWith('Key') ? key.toUpperCase() : code.slice(3);
}

/** The key press, written as a command's keys are. */
function chordOf(event: KeyboardEvent): string {
  const key = keyOf(event);
  // Which modifiers it takes to type a symbol depends on the layout.
  const isSymbol = /^[^A-Z]$/.test(key);
  const typesSymbol = isSymbol && (event.getModifierState('AltGraph') || IS_MAC);
  const modifiers = [
    (IS_MAC ? event.metaKey : event.ctrlKey && !typesSymbol) && 'Mod',
    (IS_MAC ? event.ctrlKey : event.metaKey) && 'Other',
    event.altKey && !typesSymbol && 'Alt',
    event.shiftKey && !isSymbol && 'Shift',
  ];
  return [...modifiers.filter(Boolean), key].join('+');
}

function belongsElsewhere(event: KeyboardEvent, chord: string, command: Command): boolean {
  if (comesFrom(event, '[role=dialog], [role=alertdialog], [role=menu]')) return true;
  if (command.notInInputs && comesFrom(event, 'input:not([type=range], [type=checkbox])'))
    return true;
  if (isTyping(event)) return !/^(Mod\+|Alt\+|(Shift\+)?F\d)/.test(chord);
  const presses = chord === 'Space' || chord === 'Enter';
  return presses && comesFrom(event, 'a, button, summary, [type=checkbox]');
}

export function useCommands(commands: readonly Command[]): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // A browser's autofill sends key presses that have no key.
    if (event.defaultPrevented || !event.key || isComposing(event)) return;
    const chord = chordOf(event);
    const command = commands.find(({ keys }) => keys.includes(chord));
    if (!command || belongsElsewhere(event, chord, command)) return;
    event.preventDefault();
    command.run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

const KEY_NAMES = new Map([
  ['Mod', IS_MAC ? '⌘' : 'Ctrl'],
  ['Alt', IS_MAC ? '⌥' : 'Alt'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['Escape', 'Esc'],
]);

/** A chord as this computer's keyboard has it. */
export function showKeys(chord: string): string {
  const parts = chord.split(/\+(?=.)/);
  return parts.map((part) => KEY_NAMES.get(part) ?? part).join(' ');
}
