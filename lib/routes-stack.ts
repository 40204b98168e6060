import { Stack } from 'aws-cdk-lib';
import { CfnRoute } from 'aws-cdk-lib/aws-apigatewayv2';
import type { Construct } from 'constructs';
import { contract } from '#core/api/contract.ts';
import type { AppStack } from './app-stack.ts';
import type { CuewrightStackProps } from './stack-props.ts';

/** The API's routes. Each is a resource, and a stack holds only 500. */
export class RoutesStack extends Stack {
  constructor(scope: Construct, id: string, props: CuewrightStackProps & { app: AppStack }) {
    super(scope, id, props);
    const { api } = props.app;
    for (const { method, path, lambda } of Object.values(contract)) {
      // Named by its key, which the API takes only once, so renaming an endpoint replaces nothing.
      new CfnRoute(this, `${method}${path.replaceAll('/', '-')}`, {
        apiId: api.httpApi.apiId,
        routeKey: `${method} ${path}`,
        target: api.targetOf(lambda),
      });
    }
  }
}
