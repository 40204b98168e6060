import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronDown, FileDiff, History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { DocumentChoice } from '#core/api/endpoints/transcripts.ts';
import { languageName } from '#core/languages.ts';
import type { Revision } from '#core/records/transcription.ts';
import { countOf, factLine, formatMoment } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Menu, MenuChoice, MenuItem, MenuLabel, MenuSeparator } from '#web/shared/ui/menu.tsx';
import { addressOf, type Screen, useAskedRevision } from './address.ts';
import { ChangesDialog, originOf } from './changes-dialog.tsx';
import { revisionsQuery } from './queries.ts';
import type { DocumentSession } from './session/session.ts';
import { useSessionState } from './use-session.ts';

function RevisionLabel(props: Revision): ReactNode {
  const { revision, language, word_count, created_at } = props;
  return (
    <span className="py-1.5">
      Revision {revision} <span className="text-muted">· {originOf(props)}</span>
      <span className="block text-xs text-muted">
        {factLine(formatMoment(created_at), languageName(language), countOf(word_count, 'word'))}
      </span>
    </span>
  );
}

interface RevisionMenuProps {
  choice: DocumentChoice;
  session: DocumentSession;
  /** Where the latest revision is shown. An earlier one is always read in the viewer. */
  screen: Screen;
}

function Revisions({ choice, session, screen }: RevisionMenuProps): ReactNode {
  const navigate = useNavigate();
  const latest = useSessionState(session, (state) => state.revision);
  const shown = useAskedRevision() ?? latest;
  const { data: revisions = [], isError } = useQuery({
    ...revisionsQuery(choice, latest),
    placeholderData: keepPreviousData,
  });

  function show(revision: number): void {
    const isLatest = revision === latest;
    void navigate(isLatest ? addressOf(screen, choice) : addressOf('viewer', choice, revision));
  }
  const options = revisions.map((each) => ({
    value: each.revision,
    label: <RevisionLabel {...each} />,
  }));
  return (
    <>
      <MenuLabel>{isError ? 'The history could not be loaded.' : 'Version history'}</MenuLabel>
      <MenuChoice options={options} value={shown} onChange={show} />
    </>
  );
}

export function RevisionMenu(props: RevisionMenuProps): ReactNode {
  const latest = useSessionState(props.session, (state) => state.revision);
  const shown = useAskedRevision() ?? latest;
  const [isComparing, setComparing] = useState(false);
  if (latest < 2) return null;

  const trigger = (
    <Button icon={<History className="text-muted" />}>
      <span className="max-sm:sr-only">Revision {shown}</span>
      <ChevronDown className="text-muted max-sm:hidden" />
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuItem onSelect={() => setComparing(true)}>
          <FileDiff className="text-muted" />
          Show what changed
        </MenuItem>
        <MenuSeparator />
        <Revisions {...props} />
      </Menu>
      {isComparing && (
        <ChangesDialog
          choice={props.choice}
          latest={latest}
          shown={shown}
          onClose={() => setComparing(false)}
        />
      )}
    </>
  );
}
