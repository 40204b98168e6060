import { QueryClientProvider } from '@tanstack/react-query';
import { Tooltip } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { createQueryClient } from '#web/shared/api/query-client.ts';

/** For a page that a secret link opens. It brings what signed-in pages get from their layout. */
export function LinkPage({ children }: { children: ReactNode }): ReactNode {
  const [queries] = useState(createQueryClient);
  return (
    <QueryClientProvider client={queries}>
      <Tooltip.Provider>
        <meta name="robots" content="noindex" />
        {children}
      </Tooltip.Provider>
    </QueryClientProvider>
  );
}
