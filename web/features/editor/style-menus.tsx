import { Palette, PanelTop } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Cell, cellOf, cellOfKeypad, keypadOf } from '#core/captions/placement.ts';
import { styleIn, type TextRange } from '#core/edits/styling.ts';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { Menu, MenuChoice } from '#web/shared/ui/menu.tsx';
import type { Editor } from './editor.ts';
import { place, restyle, selectedText } from './styling.ts';

const WHITE = '#ffffff';
/** In the order in which broadcasters give them to speakers. Every format that has colour has these. */
const COLOURS = {
  White: WHITE,
  Yellow: '#ffff00',
  Cyan: '#00ffff',
  Green: '#00ff00',
  Magenta: '#ff00ff',
  Red: '#ff0000',
  Blue: '#0000ff',
};
const KEYPAD_BY_USE = [2, 8, 5, 1, 3, 7, 9, 4, 6];

export function nameOfCell({ row, side }: Cell): string {
  const name = side === 'centre' ? row : `${row} ${side}`;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

interface StyleMenuProps {
  editor: Editor;
  disabled: boolean;
}

export function ColourMenu({ editor, disabled }: StyleMenuProps): ReactNode {
  // Noted before the menu takes the keyboard from the text.
  const [range, setRange] = useState<TextRange>();
  const note = (): void => setRange(selectedText(editor));
  const options = Object.entries(COLOURS).map(([name, value]) => ({
    value,
    label: (
      <>
        <span
          className="size-4 rounded-full border border-line-strong"
          style={{ background: value }}
        />
        {name}
      </>
    ),
  }));
  const trigger = (
    <IconButton
      label="Colour"
      icon={<Palette />}
      disabled={disabled}
      onPointerDown={note}
      onKeyDown={note}
    />
  );
  return (
    <Menu trigger={trigger}>
      <MenuChoice
        options={options}
        value={(range && styleIn(editor.session.transcript, range).colour) ?? WHITE}
        onChange={(colour) =>
          restyle(editor, range, { colour: colour === WHITE ? undefined : colour })
        }
      />
    </Menu>
  );
}

function Places({ editor }: { editor: Editor }): ReactNode {
  return (
    <MenuChoice
      options={KEYPAD_BY_USE.map((value) => ({ value, label: nameOfCell(cellOfKeypad(value)) }))}
      value={keypadOf(cellOf(editor.cue?.cue.placement))}
      onChange={(key) => place(editor, cellOfKeypad(key))}
    />
  );
}

export function PlacementMenu({ editor, disabled }: StyleMenuProps): ReactNode {
  return (
    <Menu
      trigger={<IconButton label="Place in the picture" icon={<PanelTop />} disabled={disabled} />}
    >
      <Places editor={editor} />
    </Menu>
  );
}
