import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronDown, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { DocumentChoice } from '#core/api/endpoints/transcripts.ts';
import { languageName } from '#core/languages.ts';
import type { Revision } from '#core/records/transcription.ts';
import { countOf, factLine, formatMoment } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Menu, MenuChoice, MenuLabel } from '#web/shared/ui/menu.tsx';
import { addressOf, type Screen, useAskedRevision } from './address.ts';
import { revisionsQuery } from './queries.ts';
import type { DocumentSession } from './session/session.ts';
import { useSessionState } from './use-session.ts';

const SOURCES: Record<Revision['source'], string> = {
  recogniser: 'As recognised',
  translator: 'As translated',
  edit: 'Edited',
  restore: 'Restored',
  automation: 'By an automation',
};

function RevisionLabel(props: Revision): ReactNode {
  const { revision, source, language, word_count, created_at } = props;
  return (
    <span className="py-1.5">
      Revision {revision} <span className="text-muted">· {SOURCES[source]}</span>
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
  if (latest < 2) return null;

  const trigger = (
    <Button icon={<History className="text-muted" />}>
      <span className="max-sm:sr-only">Revision {shown}</span>
      <ChevronDown className="text-muted max-sm:hidden" />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <Revisions {...props} />
    </Menu>
  );
}
