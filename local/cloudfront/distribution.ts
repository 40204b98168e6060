import { runInNewContext } from 'node:vm';
import { z } from 'zod';
import { SiteConfig } from '#core/api/site-config.ts';
import { AUDIO_API_PATH } from '#core/audio-api/limits.ts';
import { type Handler, requestTarget } from '../aws/http.ts';
import type { Environment } from '../lambda/functions.ts';
import type { Deployment } from '../templates/deployment.ts';
import { readSiteFiles, SiteFile } from './files.ts';
import { readResponseHeaders } from './headers.ts';

export interface DistributionOptions {
  deployment: Deployment;
  webFolder: string;
  /** Where browsers reach the site. */
  origin: string;
  /** What `/config.json` has here that it doesn't have on AWS. */
  config: Partial<SiteConfig>;
  /** In place of the router's own values for its variables. */
  overrides: Environment;
  api: Handler;
  audioApi: Handler;
}

type ViewerRequestFunction = (event: { request: { uri: string } }) => { uri: string };

const Behavior = z.object({
  /** A whole path, or a prefix and a star. */
  PathPattern: z.string().regex(/^[^*?]+\*?$/),
  FunctionAssociations: z.array(z.object({})).optional(),
});
type Behavior = z.infer<typeof Behavior>;

const Distribution = z.object({
  DistributionConfig: z.object({
    CacheBehaviors: z.array(Behavior),
  }),
});

function readRouter({ deployment, overrides }: DistributionOptions): ViewerRequestFunction {
  const Code = z.object({ FunctionCode: z.string() });
  const { FunctionCode } = deployment.only('AWS::CloudFront::Function', Code).properties;
  const code = `${FunctionCode}; PRIVATE_SITE = overrides.PRIVATE_SITE || PRIVATE_SITE; handler`;
  return runInNewContext(code, { overrides }) as ViewerRequestFunction;
}

/** Every behaviour but the default one has one of the two APIs as its origin. */
function readApiBehaviors(deployment: Deployment): Behavior[] {
  const { properties } = deployment.only('AWS::CloudFront::Distribution', Distribution);
  return properties.DistributionConfig.CacheBehaviors;
}

function matches({ PathPattern: pattern }: Behavior, path: string): boolean {
  return pattern.endsWith('*') ? path.startsWith(pattern.slice(0, -1)) : path === pattern;
}

function configFile({ deployment, config }: DistributionOptions): SiteFile {
  const deployed = SiteConfig.parse(JSON.parse(deployment.output('SiteConfig')));
  return new SiteFile('/config.json', Buffer.from(JSON.stringify({ ...deployed, ...config })));
}

/** The web app and the API at one address. */
export async function distribution(options: DistributionOptions): Promise<Handler> {
  const { deployment, webFolder, origin, api, audioApi } = options;
  const headers = readResponseHeaders(deployment, origin);
  const apiBehaviors = readApiBehaviors(deployment);
  const route = readRouter(options);
  const files = [...(await readSiteFiles(webFolder, origin)), configFile(options)];
  const byPath = new Map(files.map((file) => [file.path, file]));

  return async (request, response) => {
    response.setHeaders(headers);
    const { path } = requestTarget(request);
    const apiBehavior = apiBehaviors.find((behavior) => matches(behavior, path));
    // Its size limit is a setting here, and so isn't left to the router.
    if (apiBehavior?.PathPattern === `${AUDIO_API_PATH}/*`) return audioApi(request, response);
    if (apiBehavior && !apiBehavior.FunctionAssociations) return api(request, response);

    const { uri } = route({ request: { uri: path } });
    const file = byPath.get(uri);
    if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(403).end();
    else if (apiBehavior) await api(Object.assign(request, { url: uri }), response);
    else if (file) file.send(request, response);
    else response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
  };
}
