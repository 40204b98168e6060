import type { App } from 'aws-cdk-lib';
import { AppStack } from './app-stack.ts';
import type { Builds } from './bundles.ts';
import { DataStack } from './data-stack.ts';
import { RoutesStack } from './routes-stack.ts';
import type { DeploySettings } from './settings.ts';
import { SiteStack } from './site-stack.ts';
import type { CuewrightStackProps } from './stack-props.ts';

/** Each stack depends only on those before it. */
export function addStacks(
  scope: App,
  settings: DeploySettings,
  builds: Builds,
): { data: DataStack; app: AppStack; routes: RoutesStack; site: SiteStack } {
  const propsFor = (name: string): CuewrightStackProps => ({
    stackName: `Cuewright-${settings.stage}-${name}`,
    settings,
    builds,
  });
  const data = new DataStack(scope, 'Data', propsFor('Data'));
  const app = new AppStack(scope, 'App', { ...propsFor('App'), data });
  const routes = new RoutesStack(scope, 'Routes', { ...propsFor('Routes'), app });
  const site = new SiteStack(scope, 'Site', { ...propsFor('Site'), data, app });
  site.addStackDependency(routes);
  return { data, app, routes, site };
}
