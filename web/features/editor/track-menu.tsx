import {
  ChevronDown,
  FileUp,
  Layers,
  Palette,
  Pencil,
  Plus,
  ScrollText,
  Star,
  Trash2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { presetTitle } from '#core/captions/presets.ts';
import { makeMainTrack, removeTrack } from '#core/edits/tracks.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Menu, MenuChoice, MenuItem, MenuLabel, MenuSeparator } from '#web/shared/ui/menu.tsx';
import type { Editor } from './editor.ts';
import { useEditor } from './use-editor.ts';

function TrackItems({ editor }: { editor: Editor }): ReactNode {
  const { tracks } = editor.session.transcript;
  const { id } = editor.track;
  const position = tracks.findIndex((track) => track.id === id);
  const options = tracks.map(({ name, preset }, value) => ({
    value,
    label: (
      <>
        <bdi>{name}</bdi>
        <span className="ms-auto ps-4 text-xs text-muted">{presetTitle(preset)}</span>
      </>
    ),
  }));

  function remove(): void {
    editor.attempt('Delete track', (now) => removeTrack(now, id));
    editor.showTrack(undefined);
  }
  return (
    <>
      <MenuLabel>Tracks share their words, and have their own cues</MenuLabel>
      <MenuChoice
        options={options}
        value={position}
        onChange={(index) => editor.showTrack(tracks[index]?.id)}
      />
      <MenuSeparator />
      <MenuItem onSelect={() => editor.showLooks(true)}>
        <Palette className="text-muted" />
        Font, colours and position…
      </MenuItem>
      <MenuItem onSelect={() => editor.showDialog('new-track')}>
        <Plus className="text-muted" />
        New track…
      </MenuItem>
      <MenuItem onSelect={() => editor.showDialog('import')}>
        <FileUp className="text-muted" />
        Import subtitles…
      </MenuItem>
      <MenuItem onSelect={() => editor.showDialog('script')}>
        <ScrollText className="text-muted" />
        Time a script, or re-sync subtitles…
      </MenuItem>
      <MenuItem onSelect={() => editor.showDialog('rename-track')}>
        <Pencil className="text-muted" />
        Rename…
      </MenuItem>
      {position > 0 && (
        <MenuItem
          onSelect={() => editor.attempt('Change the first track', (now) => makeMainTrack(now, id))}
        >
          <Star className="text-muted" />
          Use in the viewer and downloads
        </MenuItem>
      )}
      {tracks.length > 1 && (
        <MenuItem destructive onSelect={remove}>
          <Trash2 />
          Delete this track
        </MenuItem>
      )}
    </>
  );
}

export function TrackMenu({ editor }: { editor: Editor }): ReactNode {
  const name = useEditor(editor, ({ track }) => track.name);
  const trigger = (
    <Button aria-label={`Track: ${name}`} icon={<Layers className="text-muted" />}>
      <bdi className="max-w-32 truncate max-sm:hidden">{name}</bdi>
      <ChevronDown className="text-muted max-sm:hidden" />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <TrackItems editor={editor} />
    </Menu>
  );
}
