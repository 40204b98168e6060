// Reads synthesized CloudFormation templates as if they had been deployed to this machine.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { attributeOf, type Declared, PSEUDO_PARAMETERS, refOf } from './names.ts';

const Fields = z.record(z.string(), z.unknown());

const Template = z.object({
  Resources: z.record(
    z.string(),
    z.object({ Type: z.string(), Properties: Fields.default({}), Metadata: Fields.default({}) }),
  ),
  Outputs: z
    .record(
      z.string(),
      z.object({ Value: z.unknown(), Export: z.object({ Name: z.string() }).optional() }),
    )
    .default({}),
});
type Template = z.infer<typeof Template>;

const Join = z.tuple([z.string(), z.array(z.string())]);
const Pair = z.tuple([z.string(), z.string()]);
const Select = z.tuple([z.number(), z.array(z.string())]);

export interface Resource<Properties> {
  id: string;
  /** What `Ref` gives for it. */
  name: string;
  properties: Properties;
  metadata: Record<string, unknown>;
}

export class Deployment {
  private readonly declared = new Map<string, Declared & Pick<Resource<never>, 'metadata'>>();
  /** By name and by export name. */
  private readonly outputs = new Map<string, unknown>();

  private constructor(
    templates: Template[],
    private readonly selfOrigin: string,
  ) {
    for (const { Resources, Outputs } of templates) {
      for (const [id, { Type, Properties, Metadata }] of Object.entries(Resources)) {
        this.declared.set(id, { id, type: Type, properties: Properties, metadata: Metadata });
      }
      for (const [name, { Value, Export }] of Object.entries(Outputs)) {
        this.outputs.set(Export?.Name ?? name, Value);
      }
    }
  }

  /** `selfOrigin` is where this machine reaches the public server. */
  static async load(folder: string, selfOrigin: string): Promise<Deployment> {
    const files = (await readdir(folder)).filter((name) => name.endsWith('.template.json'));
    const texts = await Promise.all(files.map((name) => readFile(join(folder, name), 'utf8')));
    return new Deployment(
      texts.map((text) => Template.parse(JSON.parse(text))),
      selfOrigin,
    );
  }

  /** Every resource of a type, with its properties resolved and then read by `schema`. */
  all<Properties>(type: string, schema: z.ZodType<Properties>): Resource<Properties>[] {
    return [...this.declared.values()]
      .filter((resource) => resource.type === type)
      .map((resource) => ({
        id: resource.id,
        name: refOf(resource),
        properties: schema.parse(this.resolve(resource.properties)),
        metadata: resource.metadata,
      }));
  }

  only<Properties>(type: string, schema: z.ZodType<Properties>): Resource<Properties> {
    const [resource, ...others] = this.all(type, schema);
    if (!resource || others.length > 0) throw new Error(`The stacks must have one ${type}`);
    return resource;
  }

  output(name: string): string {
    if (!this.outputs.has(name)) throw new Error(`No stack has the output ${name}`);
    return z.string().parse(this.resolve(this.outputs.get(name)));
  }

  attribute(id: string, attribute: string): string {
    return attributeOf(this.find(id), attribute, this.selfOrigin);
  }

  private find(id: string): Declared {
    const resource = this.declared.get(id);
    if (!resource) throw new Error(`No stack has the resource ${id}`);
    return resource;
  }

  private ref(id: string): string {
    return PSEUDO_PARAMETERS.get(id) ?? refOf(this.find(id));
  }

  private resolve(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.resolve(item));
    if (typeof value !== 'object' || value === null) return value;

    const entries = Object.entries(value).map(([key, item]) => [key, this.resolve(item)] as const);
    const [key = '', argument] = entries[0] ?? [];
    const isCall = key === 'Ref' || key.startsWith('Fn::');
    return isCall ? this.call(key, argument) : Object.fromEntries(entries);
  }

  private call(intrinsic: string, argument: unknown): string | string[] {
    switch (intrinsic) {
      case 'Ref':
        return this.ref(z.string().parse(argument));
      case 'Fn::GetAtt':
        return this.attribute(...Pair.parse(argument));
      case 'Fn::ImportValue':
        return this.output(z.string().parse(argument));
      case 'Fn::Join': {
        const [separator, parts] = Join.parse(argument);
        return parts.join(separator);
      }
      case 'Fn::Split': {
        const [separator, text] = Pair.parse(argument);
        return text.split(separator);
      }
      case 'Fn::Select': {
        const [index, items] = Select.parse(argument);
        return items[index] ?? '';
      }
      case 'Fn::Sub':
        return z
          .string()
          .parse(argument)
          .replace(/\$\{(.+?)\}/g, (_match, id: string) => this.ref(id));
      default:
        throw new Error(`The local runtime can't resolve ${intrinsic}`);
    }
  }
}
